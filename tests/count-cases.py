"""Sum up Meson's testlog.json by GLib test cases. Meson itself counts only test programs."""

import json
import sys
from collections import Counter
from pathlib import Path


def count_cases(tap: str, result: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for line in tap.split("\n"):
        if line.startswith(("ok ", "not ok ")) and ("# SKIP" in line or "# TODO" in line):
            counts["skipped"] += 1
        elif line.startswith("ok "):
            counts["passed"] += 1
        elif line.startswith("not ok "):
            counts["failed"] += 1
    # A crash, a leak or a timeout fails a program without a line of its own.
    if result not in ("OK", "SKIP") and counts["failed"] == 0:
        counts["failed"] = 1
    return counts


def main(log: Path) -> None:
    total: Counter[str] = Counter()
    for line in log.read_bytes().splitlines() if log.exists() else []:
        program = json.loads(line)
        total += count_cases(program["stdout"], program["result"])
    print(f"{total['passed']} passed, {total['failed']} failed, {total['skipped']} skipped")
    sys.exit(total["failed"] > 0 or total.total() == 0)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
