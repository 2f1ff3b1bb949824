"""CP-SAT's side of the completion benchmarks; see xtask/src/bench/nqueens/completion.rs."""

import sys
import time
from collections import defaultdict
from importlib import import_module
from pathlib import Path


def decide(rows: list[int]) -> tuple[bool, float]:
    """Whether the board is solvable, and the solver's CPU time, without that of the modelling."""
    # Imported by name, so that type checking does not need the peer to be installed.
    cp_model = import_module("ortools.sat.python.cp_model")
    model = cp_model.CpModel()
    n = len(rows)
    lines: defaultdict[tuple[str, int], list[object]] = defaultdict(list)
    for row, open_squares in enumerate(rows):
        for column in range(n):
            if open_squares >> column & 1:
                queen = model.new_bool_var("")
                lines["row", row].append(queen)
                lines["column", column].append(queen)
                lines["rising", row + column].append(queen)
                lines["falling", row - column].append(queen)
    for index in range(n):
        model.add_exactly_one(lines.pop(("row", index), []))
        model.add_exactly_one(lines.pop(("column", index), []))
    for diagonal in lines.values():
        model.add_at_most_one(diagonal)

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    start = time.process_time()
    status = solver.solve(model)
    return status != cp_model.INFEASIBLE, time.process_time() - start


def main(path: str) -> None:
    boards = [line.split()[1:] for line in Path(path).read_text().splitlines()]
    results = [decide([int(row) for row in board]) for board in boards]
    solvable = [line for line, (verdict, _) in enumerate(results, 1) if verdict]
    seconds = sum(seconds for _, seconds in results)
    print(seconds, f"{len(solvable)} solvable, on lines that add up to {sum(solvable)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
