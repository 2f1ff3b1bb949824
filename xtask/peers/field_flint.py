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
    n, p = int(size), int(order)
    if task in ("product", "factor"):
        a, b = (flint.nmod_poly([*part, 1], p) for part in (entries[:n], entries[n:]))
        work = {"product": lambda: a * b, "factor": a.factor}[task]
    else:
        matrix = flint.nmod_mat(n, n, entries, p)
        work = {
            "rank": matrix.rank,
            "inverse": matrix.inv,
            "square": lambda: matrix * matrix,
        }[task]

    start = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - start
    if task == "factor":
        result = sum(factor.degree() ** 2 * times for factor, times in result[1])
    elif task != "rank":
        values = result.coeffs() if task == "product" else result.entries()
        result = sum(place * int(value) for place, value in enumerate(values, 1))
    print(seconds, result)


if __name__ == "__main__":
    main(*sys.argv[1:])
