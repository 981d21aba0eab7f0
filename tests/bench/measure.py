"""Running one command on one input, under a cap on memory and time."""

import os
import shlex
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROUNDS = 5
MOST_BYTES = 6 << 30
MOST_SECONDS = 60


@dataclass(frozen=True)
class Command:
    line: str  # the input's path is added to it, if there is an input
    suffix: str = ""  # if set, a scratch file with this ending follows, for the output
    locale: str = "C.UTF-8"


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    peak_kib: int
    output_bytes: int
    status: int
    message: str

    def __str__(self) -> str:
        return f"{self.seconds:7.3f} s{self.peak_kib / 1024:8.1f} MiB"


def run(command: Command, path: Path | None, capped: bool = False) -> Cost:
    # A child's peak memory starts at its parent's, so GNU time, which is small, is the parent.
    with tempfile.NamedTemporaryFile() as peak, tempfile.NamedTemporaryFile(
        suffix=command.suffix
    ) as output:
        arguments = ["time", "-q", "-f", "%M", "-o", peak.name]
        arguments += ["prlimit", f"--as={MOST_BYTES}", f"--cpu={MOST_SECONDS}"] if capped else []
        arguments += shlex.split(command.line)
        arguments += [output.name] if command.suffix and arguments[-1] == "-o" else []
        arguments += [str(path)] if path else []
        arguments += [output.name] if command.suffix and output.name not in arguments else []
        environment = os.environ | {"LC_ALL": command.locale}
        start = time.perf_counter()
        done = subprocess.run(arguments, stdout=output, stderr=subprocess.PIPE, env=environment)
        seconds = time.perf_counter() - start
        message = done.stderr.decode(errors="replace").partition("\n")[0]
        return Cost(seconds, int(peak.read()), os.path.getsize(output.name), done.returncode, message)


def compare(runs: list[tuple[Command, Path]]) -> list[Cost]:
    """Return the best of each. They take turns, so that a busy moment does not count against one."""
    rounds = [[run(*each) for each in runs] for _ in range(ROUNDS)]
    for cost in rounds[0]:
        if cost.status != 0:
            raise SystemExit(f"bench: a command ended with status {cost.status}: {cost.message}")
    return [min(costs) for costs in zip(*rounds)]
