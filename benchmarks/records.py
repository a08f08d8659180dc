"""What the search for records reaches at effort 1, beside the marks of the Kadon manuals."""

import time

import bookgen

RECORDS = [
    ("hexiamonds", {"record": "fence"}, 114),
    ("hexiamonds", {"record": "symmetric fence"}, 105),
    ("hexiamonds", {"record": "winding hole"}, 34),
    ("hexiamonds", {"record": "holes"}, 9),
    ("hexiamonds", {"record": "stack"}, 6),
    ("hexiamonds", {"record": "tower"}, None),
    ("hexiamonds", {"record": "tower", "axis": "across"}, None),
    ("hexiamonds", {"record": "twin fences"}, None),
    ("hexiamonds", {"record": "fenced fence"}, None),
    ("heptiamonds", {"record": "stack"}, 9),
    ("heptiamonds", {"record": "holes"}, None),
    ("pentominoes", {"record": "fence"}, None),
    ("pentominoes", {"record": "symmetric fence"}, None),
    ("pentominoes", {"record": "winding hole"}, None),
    ("pentominoes", {"record": "holes"}, None),
    ("pentominoes", {"record": "twin fences"}, None),
]


def main():
    bookgen.figure(pieces="trominoes", record="stack").solve()  # loads the kernel
    print(f"{'record':32}{'reached':>8}{'mark':>6}{'seconds':>9}")
    for pieces, keys, mark in RECORDS:
        start = time.perf_counter()
        details = bookgen.figure(pieces=pieces, **keys).solve().details
        seconds = time.perf_counter() - start
        name, value = f"{pieces} {' '.join(keys.values())}", details.get("value", "none")
        print(f"{name:32}{value:>8}{mark or '':>6}{seconds:9.1f}", flush=True)
