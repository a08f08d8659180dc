"""`bookgen invent` on two cores, from the command to the written catalog."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ASKED = [
    ("hexiamonds", "--count=100", "--unique"),
    ("pentominoes", "--count=100", "--unique"),
    ("heptiamonds", "--count=20"),
]


def invent(folder, *options):
    target = Path(folder, "new.yaml")
    command = [sys.executable, "-m", "bookgen", "invent", f"--to={target}", "--force", "-j2"]
    start = time.perf_counter()
    said = subprocess.run([*command, *options], check=True, capture_output=True, text=True).stderr
    return said, time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        invent(folder, "--pieces=tetrahexes", "--count=1", "--effort=0.1")  # compiles the kernels
        for pieces, *options in ASKED:
            said, seconds = invent(folder, f"--pieces={pieces}", *options)
            summary = re.search(r"\d+ figures, picked from ([\d,]+) found in ([\d,]+) tried", said)
            found, tried = (int(number.replace(",", "")) / seconds for number in summary.groups())
            rates = f"{tried:.0f} tried and {found:.1f} kept a second"
            print(f"{pieces} {' '.join(options)}: {summary[0]}; {seconds:.0f} s, {rates}")
