"""`./run bench [PART...]`: each figure beside its baseline and its target."""

import argparse
import os
import platform

import PySide6

from tests.bench.head_starts import head_starts
from tests.bench.load import growth, load
from tests.bench.paces import paces
from tests.bench.phones import phones
from tests.bench.records import records
from tests.bench.thinking import coach, words
from tests.bench.waiting import frames, history, inputs, launch, start

PARTS = {
    part.__name__: part
    for part in (
        *(launch, start, frames, inputs, words, load, growth),
        *(history, records, coach, paces, head_starts, phones),
    )
}

parser = argparse.ArgumentParser("./run bench", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
chosen = parser.parse_args().parts or PARTS
if unknown := set(chosen) - set(PARTS):
    parser.error(f"no such part: {', '.join(sorted(unknown))}")

print(f"{os.cpu_count()} cores, Python {platform.python_version()}, Qt {PySide6.__version__}\n")
print("| What | Measured | Baseline | Target | Met |\n|---|---|---|---|---|", flush=True)
for part in chosen:
    for row in PARTS[part]():
        met = "" if row.met is None else "yes" if row.met else "**no**"
        print(
            f"| {row.what} | {row.measured} | {row.baseline} | {row.target} | {met} |", flush=True
        )
