"""FLINT's side of the finite-field benchmarks; see xtask/src/bench/finite_field.rs."""

import struct
import sys
import time
from importlib import import_module
from pathlib import Path


def main(task: str, order: str, _modulus: str, size: str, path: str) -> None:
    # Imported by name, so that type checking does not need the peer to be installed.
    flint = import_module("flint")
    flint.ctx.threads = 1
    entries = [entry for (entry,) in struct.iter_unpack("<I", Path(path).read_bytes())]
    matrix = flint.nmod_mat(int(size), int(size), entries, int(order))
    work = {
        "rank": matrix.rank,
        "inverse": matrix.inv,
        "square": lambda: matrix * matrix,
    }[task]

    start = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - start
    if task != "rank":
        result = sum(
            place * int(entry) for place, entry in enumerate(result.entries(), 1)
        )
    print(seconds, result)


if __name__ == "__main__":
    main(*sys.argv[1:])
