#!/usr/bin/env python3
"""Times `tilewright convert` as whole processes, to and from every format, and prints Markdown tables.

usage: convert.py PROGRAM [--seed N] [--runs N]
Where Debian's `tiled` is installed, it is timed on the same files.
"""
import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ENDINGS = {"tmx": ".tmx", "tmj": ".tmj", "level": ".level.json", "ldtk": ".ldtk", "lua": ".lua", "csv": ".csv",
           "text": ".txt", "js": ".js", "grid": ".grid.json", "png": ".png", "svg": ".svg"}
WRITE_ONLY = {"lua", "png", "svg"}
TILESET = '<tileset name="t" tilewidth="8" tileheight="8"><image source="t.png" width="128" height="128"/></tileset>'
Command = list[str | Path]


def write_map(path: Path, rng: random.Random, side: int, layers: int, objects: int, tileset: str = "t.tsx") -> Path:
    """Runs of equal tiles, some flipped, and each layer sparser than the one below."""
    with path.open("w") as out:
        out.write(f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="8" tileheight="8">\n'
                  f'<tileset firstgid="1" source="{tileset}"/>\n')
        for number, fill in enumerate((1, 0.5, 0.15, 0.03)[:layers]):
            out.write(f'<layer name="L{number}" width="{side}" height="{side}"><data encoding="csv">')
            for y in range(side):
                row: list[str] = []
                while len(row) < side:
                    tile = rng.randint(1, 256) + (rng.random() < 0.02) * 2**31 if rng.random() < fill else 0
                    row += [str(tile)] * rng.randint(1, 12)
                out.write(("\n" if y == 0 else ",\n") + ",".join(row[:side]))
            out.write("</data></layer>\n")
        out.write("<objectgroup>\n")
        for number in range(1, objects + 1):
            out.write(f'<object id="{number}" name="n{number}" type="npc" x="{rng.randrange(999)}" y="{rng.randrange(999)}" '
                      f'width="8" height="8"><properties><property name="hp" type="int" value="{rng.randrange(99)}"/>'
                      f'<property name="says" value="line {rng.randrange(999)}"/></properties></object>\n')
        out.write("</objectgroup></map>\n")
    return path


def measure(commands: list[Command], runs: int) -> tuple[float, float]:
    """The median seconds, and the peak megabytes, of the commands run one after another."""
    times, peak = [], 0.0
    for _ in range(runs):
        start = time.perf_counter()
        for command in commands:
            child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                                     env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
            _, status, usage = os.wait4(child.pid, 0)
            if status:
                sys.exit(f"failed: {' '.join(map(str, command))}")
            peak = max(peak, usage.ru_maxrss / 1024)
        times.append(time.perf_counter() - start)
    return statistics.median(times), peak


def shown(seconds: float, megabytes: float) -> str:
    return f"{seconds * 1000:,.0f} ms, {megabytes:,.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    rng, program = random.Random(args.seed), args.program.resolve()
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)

        def ours(source: Path, target: str, *options: str) -> tuple[float, float]:
            """Each run writes into a new folder, as a clean build does."""
            results = []
            for _ in range(args.runs):
                shutil.rmtree(root / "out", ignore_errors=True)
                results.append(measure([[program, "convert", source, "-o", f"{root}/out/{target}", *options]], 1))
            return statistics.median(seconds for seconds, _ in results), max(peak for _, peak in results)

        (root / "t.tsx").write_text(TILESET)
        (root / "t.csv").write_text("".join(",".join(str(y * 8 + x + 1) for x in range(8)) + "\n" for y in range(8)))
        measure([[program, "convert", root / "t.csv", "-o", root / "t.png"]], 1)
        small = write_map(root / "small.tmx", rng, 32, 4, 10)
        large = write_map(root / "large.tmx", rng, 2048, 4, 0)
        measure([[program, "convert", large, "-o", root / "zlib.tmx", "--encoding", "zlib"],
                 [program, "convert", large, "-o", root / "large.json"]], 1)
        (root / "batch").mkdir()
        for number in range(200):
            write_map(root / f"batch/{number}.tmx", rng, rng.randint(20, 120), 4, 20, "../t.tsx")

        print("| Job | Tilewright | Tiled | Times faster |\n|---|---|---|---|")
        for label, source, to in [("32 x 32, TMX to JSON", small, "json"), ("2048 x 2048 x 4, CSV TMX to JSON", large, "json"),
                                  ("The same with zlib", root / "zlib.tmx", "json"),
                                  ("The same, JSON to TMX", root / "large.json", "tmx"),
                                  ("50,000 objects, TMX to JSON", write_map(root / "objects.tmx", rng, 64, 4, 50_000), "json"),
                                  ("200 maps, TMX to JSON", root / "batch", "json")]:
            mine = ours(source, "", "--to", to)
            row = "not installed |"
            if shutil.which("tiled"):
                files = list(source.iterdir()) if source.is_dir() else [source]
                theirs = measure([["tiled", "--export-map", to, file, root / "out/tiled"] for file in files], args.runs)
                row = f"{shown(*theirs)} | {theirs[0] / mine[0]:.0f}"
            print(f"| {label} | {shown(*mine)} | {row} |", flush=True)

        # One layer, since that is what every format holds.
        sources = [write_map(root / f"{side}.tmx", rng, side, 1, 0) for side in (32, 1024)]
        print("\n| Format | Write 32 x 32 | Read 32 x 32 | Write 1024 x 1024 | Read 1024 x 1024 |\n|---|---|---|---|---|")
        for format_id, ending in ENDINGS.items():
            cells = []
            for source in sources:
                cells.append(shown(*ours(source, "a" + ending)))
                shutil.rmtree(root / "kept", ignore_errors=True)
                (root / "out").rename(root / "kept")
                cells.append("" if format_id in WRITE_ONLY else shown(*ours(root / f"kept/a{ending}", "a.tmx")))
            print(f"| `{format_id}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
