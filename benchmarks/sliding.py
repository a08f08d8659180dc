"""Nine-Hex: one set-up from a cold process, and then all of them."""

import resource
import time

import bookgen
from bookgen.puzzles.sliding.surveys import SetUps, Starts
from bookgen.work import Stop


def main():
    start = time.perf_counter()
    moves = bookgen.figure(**{"nine-hex": "427,685,013"}).solve().details["moves"]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"427,685,013: {len(moves)} moves in {time.perf_counter() - start:.1f} s, {peak} MB")
    for survey in (SetUps(), Starts()):
        start = time.perf_counter()
        facts = survey.conduct(1, Stop()).facts
        print(f"{survey.name}: {facts} in {time.perf_counter() - start:.1f} s")
