"""One long count on one core, then on two."""

import time
from concurrent.futures import ThreadPoolExecutor

import bookgen


def main():
    figure = bookgen.figure(pieces="one-sided pentominoes", shape="rectangle 3x30")
    figure.solve(count=True)
    figure = bookgen.figure(pieces="pentominoes", shape="rectangle 7x9", spare=3)
    seconds = {}
    for workers in (1, 2, 1, 2):
        with ThreadPoolExecutor(workers) as executor:
            start = time.perf_counter()
            result = figure.solve(count=True, executor=executor)
            seconds.setdefault(workers, []).append(time.perf_counter() - start)
    one, two = min(seconds[1]), min(seconds[2])
    print(f"pentominoes, 7x9 with any three cells open: {result.solutions} solutions")
    print(f"one core {one:.2f} s, two cores {two:.2f} s: {one / two:.2f}x (goal 1.7x)")
