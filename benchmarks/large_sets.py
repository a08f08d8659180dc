"""First answers for large sets: the median and the worst of seven seeds."""

import resource
from statistics import median

from benchmarks.solver import FIRST, SEEDS, Workload, ours

FIGURES = {
    "22 pentahexes, 10x11": {"pieces": "pentahexes", "shape": "parallelogram 10x11"},
    "46 polyiamonds, 7 triangles": {
        "pieces": "polyiamonds 1-7",
        "parts": [f"triangle {side}" for side in (1, 3, 3, 4, 5, 7, 13)],
    },
    "45 polyiamonds, 6x23": {
        "pieces": "polyiamonds 1-7",
        "without": "diamond",
        "shape": "parallelogram 6x23",
    },
    "66 octiamonds, 12x22": {"pieces": "octiamonds", "shape": "parallelogram 12x22"},
}


def main():
    print(f"{'figure':30}{'median':>11}{'worst':>11}")
    for name, keys in FIGURES.items():
        workload = Workload(name, 0, FIRST, keys)
        ours(workload, len(SEEDS))
        seconds = [ours(workload, seed) for seed in SEEDS]
        print(f"{name:30}{median(seconds) * 1000:8.0f} ms{max(seconds) * 1000:8.0f} ms")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
