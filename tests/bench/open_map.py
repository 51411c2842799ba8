#!/usr/bin/env python3
"""Opens a map in Tilewright and in Tiled, and prints what each used until it came to rest. Needs Linux and a display."""
import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path


def seconds_used(pid: int) -> float:
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def measure(command: list[str]) -> tuple[float, float]:
    """Processor seconds and peak megabytes, with fresh settings."""
    with tempfile.TemporaryDirectory() as settings:
        child = subprocess.Popen(command, env={**os.environ, "XDG_CONFIG_HOME": settings}, stderr=subprocess.DEVNULL)
        before = -1.0
        while (now := seconds_used(child.pid)) - before > 0.005:
            before = now
            time.sleep(0.7)
        child.kill()
        usage = os.wait4(child.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("map")
    args = parser.parse_args()
    for program in (args.program, "tiled"):
        seconds, megabytes = map(statistics.median, zip(*(measure([program, args.map]) for _ in range(5))))
        print(f"{program}: {seconds:.2f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
