"""galois's side of the finite-field benchmarks; see xtask/src/bench/finite_field.rs."""

import os
import sys
import time
from importlib import import_module

os.environ["NUMBA_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
# Imported by name, so that type checking does not need the peer to be installed.
galois, numpy = import_module("galois"), import_module("numpy")


def build(order: str) -> None:
    start = time.perf_counter()
    field = galois.GF(int(order))
    print(time.perf_counter() - start, int(field.irreducible_poly))


def rank(order: str, modulus: str, size: str, path: str) -> None:
    field = galois.GF(int(order))
    if int(field.irreducible_poly) != int(modulus):
        sys.exit("galois has another modulus")
    matrix = field(numpy.fromfile(path, dtype="<u4").reshape(int(size), int(size)))
    # The first call compiles the arithmetic.
    numpy.linalg.matrix_rank(matrix[:20, :20])

    start = time.perf_counter()
    result = numpy.linalg.matrix_rank(matrix)
    print(time.perf_counter() - start, result)


if __name__ == "__main__":
    if sys.argv[1] == "build":
        build(*sys.argv[2:])
    else:
        rank(*sys.argv[2:])
