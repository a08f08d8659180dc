"""One long count on one core, then on two."""

import time
from concurrent.futures import ThreadPoolExecutor

import bookgen


def main():
    figure = bookgen.figure(pieces="pentominoes", shape="rectangle 7x9", spare=2, holes="square 1")
    seconds = {}
    for workers in (2, 1, 2, 1, 2):
        with ThreadPoolExecutor(workers) as executor:
            start = time.perf_counter()
            result = figure.solve(count=True, executor=executor)
            seconds.setdefault(workers, []).append(time.perf_counter() - start)
    one, two = min(seconds[1]), min(seconds[2])
    print(f"pentominoes, 7x9 with its center and any two cells open: {result.solutions} solutions")
    print(f"one core {one:.2f} s, two cores {two:.2f} s: {one / two:.2f}x (goal 1.7x)")
