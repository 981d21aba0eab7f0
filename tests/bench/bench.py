"""Time blockwise-cli beside other tools: bench.py BUILD_DIR [JOB…]. A job is a row of JOBS."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from inputs import Input, blocks, dfa, ids, tree, tree_as_dot, words, xml

ROUNDS = 5
MILLION = 1_000_000


@dataclass(frozen=True)
class Command:
    line: str  # the input's path is added to it
    suffix: str = ""  # if set, a scratch file with this ending follows, for the output
    locale: str = "C.UTF-8"


@dataclass(frozen=True)
class Peer:
    command: Command
    target: float | None = None  # the most that our time may be, as a multiple of the peer's
    input: Input | None = None  # if it is not the job's


@dataclass(frozen=True)
class Job:
    input: Input
    command: Command
    peers: list[Peer]


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    peak_kib: int


LEARN = Command("blockwise-cli learn")
WC = Command("wc -w")
SORT = Command("sort -u", locale="C")
TRANG = Command("trang -I xml -O dtd", suffix=".dtd")
WILDCARD = Command("blockwise-cli learn -l wildcard")
DRAW = Command("blockwise-cli draw -o -")
DOT = Command("dot -Tsvg")

JOBS = {
    "blocks": Job(Input(blocks, MILLION), LEARN, [Peer(WC, target=1), Peer(SORT)]),
    "groups": Job(Input(ids, MILLION), Command("blockwise-cli learn -l groups"), [Peer(WC, target=1)]),
    "auto": Job(Input(ids, MILLION), Command("blockwise-cli learn -l auto"), [Peer(WC, target=3)]),
    "words": Job(Input(words, MILLION), LEARN, [Peer(WC), Peer(SORT, target=2)]),
    "query": Job(
        Input(dfa, 1000, ".dot"),
        Command("blockwise-cli query"),
        [Peer(WC, target=1, input=Input(ids, MILLION))],
    ),
    # The ratio is the growth for ten times the words, whose result is 14 times as long.
    "wildcard": Job(Input(words, 100_000), WILDCARD, [Peer(WILDCARD, input=Input(words, 10_000))]),
    "draw": Job(Input(tree, 5000), DRAW, [Peer(DOT, target=0.01, input=Input(tree_as_dot, 5000, ".dot"))]),
    "xml": Job(Input(xml, 400_000), Command("blockwise-cli dtd"), [Peer(TRANG, target=0.2)]),
}


def measure(command: Command, path: Path) -> Cost:
    # A child's peak memory starts at its parent's, so GNU time, which is small, is the parent.
    with tempfile.NamedTemporaryFile() as peak, tempfile.NamedTemporaryFile(
        suffix=command.suffix
    ) as output:
        arguments = ["time", "-f", "%M", "-o", peak.name, *shlex.split(command.line), str(path)]
        arguments += [output.name] if command.suffix else []
        environment = os.environ | {"LC_ALL": command.locale}
        start = time.perf_counter()
        subprocess.run(arguments, stdout=output, env=environment, check=True)
        return Cost(time.perf_counter() - start, int(peak.read()))


def describe(command: Command, cost: Cost) -> str:
    return f"  {command.line:<32}{cost.seconds:7.3f} s{cost.peak_kib / 1024:8.1f} MiB"


def judge(ratio: float, target: float | None) -> str:
    if target is None:
        return ""
    return f"  (at most {target:g}: {'met' if ratio <= target else 'missed'})"


def run_job(name: str, job: Job, folder: Path) -> None:
    path = job.input.make(folder)
    runs = [(job.command, path)]
    runs += [(peer.command, (peer.input or job.input).make(folder)) for peer in job.peers]
    # The commands take turns, so that a busy moment does not count against just one of them.
    rounds = [[measure(*run) for run in runs] for _ in range(ROUNDS)]
    ours, *theirs = (min(costs) for costs in zip(*rounds))

    print(f"\n{name}: {path.name}, {path.stat().st_size / MILLION:.1f} MB")
    print(describe(job.command, ours))
    for peer, cost in zip(job.peers, theirs):
        ratio = ours.seconds / cost.seconds
        print(f"{describe(peer.command, cost)}  ratio {ratio:6.3f}{judge(ratio, peer.target)}")
        if peer.input:
            print(f"    on {peer.input.make(folder).name}")


def run_window(build_dir: Path, folder: Path) -> None:
    programs = [str(build_dir / "tests" / name) for name in ("bench-window", "bench-bare-window")]
    paths = [str(Input(kind, MILLION).make(folder)) for kind in (words, blocks)]
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    done = subprocess.run([*programs, *paths], env=environment, stdout=subprocess.PIPE, text=True, check=True)

    print("\nwindow: 1280 × 800, software renderer")
    for line in done.stdout.splitlines():
        if not line.startswith(("#", "ok ", "1..")):
            print(f"  {line}")


def main(build_dir: Path, names: list[str]) -> None:
    known = [*JOBS, "window"]
    if not set(names) <= set(known):
        sys.exit(f"bench: the jobs are {', '.join(known)}")
    os.environ["PATH"] = f"{build_dir.resolve() / 'src'}{os.pathsep}{os.environ['PATH']}"
    print(f"Best of {ROUNDS} runs on {os.cpu_count()} cores: wall time and peak memory.")
    print("A ratio is Blockwise's time over that of the row.")
    for name in names or known:
        if name in JOBS:
            run_job(name, JOBS[name], build_dir / "bench-inputs")
        else:
            run_window(build_dir, build_dir / "bench-inputs")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
