"""Runs cases through Python's re. test-engines.c describes the exchange."""

import re
import sys
import warnings

warnings.simplefilter("error")  # re only warns of a class like [[a]
lines = iter(sys.stdin.buffer.read().decode().split("\n")[:-1])
for pattern in lines:
    regex = re.compile(pattern)
    words = [next(lines) for _ in range(int(next(lines)))]
    print(*filter(regex.search, words), "END", sep="\n")
