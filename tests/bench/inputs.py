"""Seeded inputs for the benchmark, written once and then kept."""

import itertools
import random
import string
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

SEED = 2009

Kind = Callable[[random.Random, int], Iterable[str]]


@dataclass(frozen=True)
class Input:
    kind: Kind
    size: int
    suffix: str = ".txt"

    def make(self, folder: Path) -> Path:
        """Return the input's file, written anew if it is older than this module."""
        path = folder / f"{self.kind.__name__}-{self.size}{self.suffix}"
        if not path.exists() or path.stat().st_mtime < Path(__file__).stat().st_mtime:
            folder.mkdir(exist_ok=True)
            unfinished = path.with_suffix(".part")
            with unfinished.open("w", encoding="utf-8") as file:
                file.writelines(f"{line}\n" for line in self.kind(random.Random(SEED), self.size))
            unfinished.replace(path)
        return path


def block_letters(rng: random.Random) -> str:
    letters = rng.choice("abcdef")
    for _ in range(rng.randint(3, 9)):
        letters += rng.choice("abcdef".replace(letters[-1], ""))
    return letters


def blocks(rng: random.Random, size: int) -> Iterator[str]:
    """Much text and a small tree: 200 sequences of block letters, with random lengths."""
    sequences = [block_letters(rng) for _ in range(200)]
    for letters in rng.choices(sequences, k=size):
        lengths = rng.choices(range(1, 6), k=len(letters))
        yield "".join(letter * length for letter, length in zip(letters, lengths))


def ids(rng: random.Random, size: int) -> Iterator[str]:
    """One pattern over groups of characters, as in KT-2004-0815."""
    for _ in range(size):
        office = "".join(rng.choices(string.ascii_uppercase, k=rng.randrange(2, 5)))
        yield f"{office}-{rng.randrange(1990, 2031)}-{rng.randrange(10_000):04}"


def words(rng: random.Random, size: int) -> Iterator[str]:
    """Different words that can be pronounced: a tree that grows with the input."""
    parts = itertools.product("bdfghklmnrst", "aeiou", ["", "", "m", "r", "t"])
    syllables = ["".join(part) for part in parts]
    seen: set[str] = set()
    while len(seen) < size:
        word = "".join(rng.choices(syllables, k=rng.randrange(2, 5)))
        if word not in seen:
            seen.add(word)
            yield word


def letter(rng: random.Random, size: int) -> Iterator[str]:
    """One word of one block."""
    yield "a" * size


def chain(rng: random.Random, size: int) -> Iterator[str]:
    """One word of that many blocks."""
    yield ("ab" * size)[:size]


def chains(rng: random.Random, size: int) -> Iterator[str]:
    """That many blocks, in five words that share none."""
    for number, pair in enumerate(["ab", "cd", "ef", "gh", "ij"]):
        yield (pair * size)[: (size + number) // 5]


def ideographs(rng: random.Random, size: int) -> Iterator[str]:
    """Words of two blocks over an alphabet of that size."""
    for number in range(size):
        yield chr(0x20000 + number) * rng.randint(1, 3) + chr(0x20000 + rng.randrange(size))


def prefixes(word: str) -> list[str]:
    """Return the states that a word passes in a start tree, each named by its block letters."""
    return list(itertools.accumulate(letter for letter, _ in itertools.groupby(word)))


def tree(rng: random.Random, size: int) -> Iterator[str]:
    """Just enough words for a start tree of that many states."""
    states = {""}
    for word in words(rng, size):
        yield word
        states.update(prefixes(word))
        if len(states) >= size:
            return


def tree_as_dot(rng: random.Random, size: int) -> Iterator[str]:
    """The start tree of those words, for Graphviz."""
    states = sorted({"", *(state for word in tree(rng, size) for state in prefixes(word))})
    numbers = {state: number for number, state in enumerate(states)}
    yield "digraph { rankdir=LR; node [shape=circle];"
    for state in states[1:]:
        yield f"{numbers[state[:-1]]} -> {numbers[state]} [label={state[-1]}];"
    yield "}"


def xml(rng: random.Random, size: int) -> Iterator[str]:
    """One document of records, with IDs, mixed content and children in free order."""
    steps = ["<step>Stir it well.</step>", '<wait minutes="10"/>', "<photo/>"]
    yield "<recipes>"
    for number in range(size):
        items = "<item>Some flour</item>" * rng.randint(1, 4)
        hint = rng.choice(["", "<hint>Serve it <b>hot</b> if you can.</hint>"])
        method = "".join(rng.choices(steps, k=rng.randint(1, 9)))
        head = f'<recipe id="r{number}"><name>Dish {number}</name>'
        yield f"{head}{items}{hint}<method>{method}</method></recipe>"
    yield "</recipes>"


def dfa(rng: random.Random, size: int) -> Iterator[str]:
    """A random complete DFA over ten letters, as DOT."""
    yield "digraph { __start0 -> s0"
    for state in range(size):
        yield f"s{state} [shape={rng.choice(['circle', 'doublecircle'])}]"
        for letter in string.ascii_lowercase[:10]:
            yield f's{state} -> s{rng.randrange(size)} [label="{letter}"]'
    yield "}"
