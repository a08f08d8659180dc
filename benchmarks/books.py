"""Each bundled book solved from nothing, on two cores."""

import json
import subprocess
import sys
import time

from bookgen.resources import bundled_books


def main():
    for name in bundled_books():
        start = time.perf_counter()
        command = [sys.executable, "-m", "bookgen", "check", name, "--no-cache", "-j2", "--json"]
        report = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        seconds = time.perf_counter() - start
        print(f"{name}: {len(json.loads(report)['figures'])} figures in {seconds:.1f} s")
