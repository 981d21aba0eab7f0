"""Time blockwise-cli beside other tools: bench.py BUILD_DIR [JOB…]."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from inputs import Input, blocks, dfa, ids, tree, tree_as_dot, words, xml
from measure import ROUNDS, Command, Cost, compare
from scale import DRAW, LEARN, MILLION, run_growth, run_limits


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


WC = Command("wc -w")
SORT = Command("sort -u", locale="C")
TRANG = Command("trang -I xml -O dtd", suffix=".dtd")
DOT = Command("dot -Tsvg")


def learning(learner: str, source: Input, peers: list[Peer]) -> Job:
    library = Peer(Command(f"bench-library {learner}"))
    return Job(source, Command(f"{LEARN.line} -l {learner}"), [*peers, library])


JOBS = {
    "blocks": learning("sl", Input(blocks, MILLION), [Peer(WC, target=1), Peer(SORT)]),
    "groups": learning("groups", Input(ids, MILLION), [Peer(WC, target=1)]),
    "auto": learning("auto", Input(ids, MILLION), [Peer(WC, target=3)]),
    "words": learning("sl", Input(words, MILLION), [Peer(WC), Peer(SORT, target=2)]),
    "query": Job(
        Input(dfa, 1000, ".dot"),
        Command("blockwise-cli query"),
        [Peer(WC, target=1, input=Input(ids, MILLION))],
    ),
    "draw": Job(Input(tree, 5000), DRAW, [Peer(DOT, target=0.01, input=Input(tree_as_dot, 5000, ".dot"))]),
    "xml": Job(Input(xml, 400_000), Command("blockwise-cli dtd"), [Peer(TRANG, target=0.2)]),
}


def describe(command: Command, cost: Cost) -> str:
    return f"  {command.line:<32}{cost}"


def judge(ratio: float, target: float | None) -> str:
    if target is None:
        return ""
    return f"  (at most {target:g}: {'met' if ratio <= target else 'missed'})"


def run_job(name: str, job: Job, folder: Path) -> None:
    path = job.input.make(folder)
    runs = [(job.command, path)]
    runs += [(peer.command, (peer.input or job.input).make(folder)) for peer in job.peers]
    ours, *theirs = compare(runs)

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
    folder = build_dir / "bench-inputs"
    known = [*JOBS, "window", "growth", "limits"]
    if not set(names) <= set(known):
        sys.exit(f"bench: the jobs are {', '.join(known)}")
    programs = [str(build_dir.resolve() / part) for part in ("src", "tests")]
    os.environ["PATH"] = os.pathsep.join([*programs, os.environ["PATH"]])
    print(f"Best of {ROUNDS} runs on {os.cpu_count()} cores: wall time and peak memory.")
    print("A ratio is Blockwise's time over that of the row.")
    for name in names or known:
        if name in JOBS:
            run_job(name, JOBS[name], folder)
        elif name == "window":
            run_window(build_dir, folder)
        elif name == "growth":
            run_growth(folder)
        else:
            run_limits(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
