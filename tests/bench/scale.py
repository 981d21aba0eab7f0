"""How time and memory grow with ten times the input, and what happens on each side of a limit."""

from dataclasses import dataclass
from pathlib import Path

from inputs import Input, Kind, blocks, chain, chains, ideographs, ids, letter, words, xml
from measure import MOST_BYTES, MOST_SECONDS, Command, compare, run

MILLION = 1_000_000
LEARN = Command("blockwise-cli learn")
DRAW = Command("blockwise-cli draw -o -")

# The smaller size of each.
GROWTH: list[tuple[Command, Kind, int]] = [
    (LEARN, blocks, MILLION),
    (Command("blockwise-cli learn -l groups"), ids, MILLION),
    (Command("blockwise-cli learn -l auto"), ids, MILLION),
    (LEARN, words, MILLION),
    (Command("blockwise-cli learn -l wildcard"), words, 1000),
    (Command("blockwise-cli learn -l wildcard"), words, 10_000),
    (LEARN, chain, 200_000),
    (LEARN, ideographs, 5000),
    (DRAW, ideographs, 5000),
    (Command("blockwise-cli dtd"), xml, 40_000),
]


@dataclass(frozen=True)
class Limit:
    name: str
    within: tuple[Command, Input | None]
    beyond: tuple[Command, Input | None]


def by_size(name: str, command: Command, kind: Kind, most: int) -> Limit:
    return Limit(name, (command, Input(kind, most)), (command, Input(kind, most + 1)))


def by_argument(name: str, line: str, within: str, beyond: str) -> Limit:
    return Limit(name, (Command(f"{line} '{within}'"), None), (Command(f"{line} '{beyond}'"), None))


def nest(depth: int) -> str:
    return f"{'(' * depth}a{')' * depth}"


def comb(teeth: int) -> str:
    """A long word with that many ends, which an SLE spells out one by one."""
    return f"{'ab' * 12_000}[{chr(0x20000)}-{chr(0x20000 + teeth - 1)}]"


LIMITS = [
    by_size("One sample, 16 MiB", LEARN, letter, 16 << 20),
    by_size("Start tree, 50 million states", LEARN, chains, 50 * MILLION - 1),
    # Their DFAs have 2¹⁹ and 2²⁰ states.
    by_argument("Subsets, 1 million states", "blockwise-cli compare", "[ab]*a[ab]{18}", "[ab]*a[ab]{19}"),
    by_argument("Nesting, 1,000", "blockwise-cli hull", nest(1000), nest(1001)),
    by_argument("Printed expression, 1 GiB", "blockwise-cli hull -f sle", comb(44_700), comb(44_800)),
    by_size("Graphviz, 500 states", Command("blockwise-cli draw --minimal -o -"), chain, 499),
    by_size("PNG, 32,767 pixels", Command("blockwise-cli draw -o", suffix=".png"), chain, 291),
]


def run_growth(folder: Path) -> None:
    print("\ngrowth: the cost at ten times the size, and how many times the first it is")
    for command, kind, size in GROWTH:
        paths = [Input(kind, times * size).make(folder) for times in (1, 10)]
        small, large = compare([(command, path) for path in paths])
        sizes = [path.stat().st_size + cost.output_bytes for path, cost in zip(paths, (small, large))]
        print(
            f"  {command.line:<32}{paths[1].stem:<18}{large}  time {large.seconds / small.seconds:4.1f},"
            f" memory {large.peak_kib / small.peak_kib:4.1f}, input and result {sizes[1] / sizes[0]:4.1f}"
        )


def run_limits(folder: Path) -> None:
    print(f"\nlimits: one run on each side, within {MOST_BYTES >> 30} GiB and {MOST_SECONDS} s")
    for limit in LIMITS:
        within, beyond = (
            run(command, source.make(folder) if source else None, capped=True)
            for command, source in (limit.within, limit.beyond)
        )
        holds = within.status == 0 and beyond.status == 1
        print(f"  {limit.name:<32}{within}; beyond it{beyond}  {'holds' if holds else 'FAILS'}")
        print(f"    {within.message or beyond.message}")
