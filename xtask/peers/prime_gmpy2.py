"""GMP's side of the primality benchmarks; see xtask/src/bench/prime_games.rs."""

import sys
import time
from importlib import import_module
from pathlib import Path

# From GMP 6.2 on, up to this many rounds mean the Baillie-PSW test and nothing more.
BAILLIE_PSW_ONLY = 24


def main(repeats: str, path: str) -> None:
    # Imported by name, so that type checking does not need the peer to be installed.
    gmpy2 = import_module("gmpy2")
    lines = Path(path).read_text().split()
    numbers = [gmpy2.mpz(line) for line in lines] * int(repeats)
    is_prime = gmpy2.is_prime

    start = time.perf_counter()
    primes = sum(is_prime(number, BAILLIE_PSW_ONLY) for number in numbers)
    print((time.perf_counter() - start) / len(numbers), primes)


if __name__ == "__main__":
    main(*sys.argv[1:])
