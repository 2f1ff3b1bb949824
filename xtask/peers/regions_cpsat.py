"""CP-SAT's side of the benchmark of regions; see xtask/src/bench/nqueens/regions.rs."""

import sys
import time
from importlib import import_module
from pathlib import Path


def is_unique(rows: list[str]) -> tuple[bool, float]:
    """Whether there is just one solution, and the solver's time, without that of the modelling."""
    # Imported by name, so that type checking does not need the peer to be installed.
    cp_model = import_module("ortools.sat.python.cp_model")
    model, n = cp_model.CpModel(), len(rows)
    queens = {(y, x): model.new_bool_var("") for y in range(n) for x in range(n)}
    for line, region in enumerate(sorted(set("".join(rows)))):
        model.add_exactly_one(queens[line, x] for x in range(n))
        model.add_exactly_one(queens[y, line] for y in range(n))
        model.add_exactly_one(q for (y, x), q in queens.items() if rows[y][x] == region)
    for y in range(n - 1):
        for x in range(n - 1):
            model.add_at_most_one(queens[y + a, x + b] for a in (0, 1) for b in (0, 1))
    solver, seconds = cp_model.CpSolver(), 0.0
    solver.parameters.num_workers = 1
    for found in range(2):
        start = time.perf_counter()
        status = solver.solve(model)
        seconds += time.perf_counter() - start
        if status == cp_model.INFEASIBLE:
            return found == 1, seconds
        model.add_bool_or([~queen for queen in queens.values() if solver.value(queen)])
    return False, seconds


def main(path: str) -> None:
    results = [is_unique(line.split("/")) for line in Path(path).read_text().split()]
    print(sum(seconds for _, seconds in results), sum(unique for unique, _ in results))


if __name__ == "__main__":
    main(*sys.argv[1:])
