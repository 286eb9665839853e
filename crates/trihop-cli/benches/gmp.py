"""The yardstick for huge numbers: GMP only parses a case and takes the gcd of each pair of gaps."""

import sys

from gmpy2 import gcd, mpz


def main() -> None:
    a, b, c, x, y, z = map(mpz, sys.stdin.read().split())
    if gcd(b - a, c - b) != gcd(y - x, z - y):
        sys.exit("the workload is not reachable")


if __name__ == "__main__":
    main()
