#!/usr/bin/env python3
"""Times every command on a generated level of each game, at its usual size and larger, and prints a Markdown table.

The figures are processor time in milliseconds, summed over the threads of a whole process.
"""
import argparse
import os
import subprocess
import tempfile
from pathlib import Path

SIZES = {"defense": (24, 16), "dig": (6, 50), "factory": (64, 64), "lawn": (9, 5), "tanks": (28, 36)}
COMMANDS = {
    "new": "new {game} -o a.level.json --seed {seed} --size {size}",
    "check": "check a.level.json",
    "convert": "convert a.level.json -o a.tmx",
    "diff": "diff a.level.json a.tmx",
    "render": "render a.level.json -o a.png",
    "pack": "pack a.level.json -o a.pack",
    "solve": "solve a.level.json",
    "play --bot": "play a.level.json --bot",
    "playtest": "playtest a.level.json --runs 30",
    "seeds": "seeds a.level.json --count 3",
}


def cost(command: list[str], folder: str) -> str:
    child = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    return "failed" if status else f"{(usage.ru_utime + usage.ru_stime) * 1000:,.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10], help="how many times the usual cells")
    args = parser.parse_args()
    print("| Level | " + " | ".join(f"`{name}`" for name in COMMANDS) + " |\n" + "|---" * (len(COMMANDS) + 1) + "|")
    for game, usual in SIZES.items():
        for times in args.times:
            width, height = (2 * round(side * times**0.5 / 2) if times > 1 else side for side in usual)
            with tempfile.TemporaryDirectory() as folder:
                lines = [line.format(game=game, seed=args.seed, size=f"{width}x{height}") for line in COMMANDS.values()]
                costs = [cost([str(args.program.resolve()), *line.split()], folder) for line in lines]
            print(f"| {game.title()}, {width} x {height} | {' | '.join(costs)} |", flush=True)


if __name__ == "__main__":
    main()
