"""The three kinds of move, as the solver knows them."""

from collections.abc import Iterator

from bookgen.puzzles.sliding.board import SPACES, Slot

Layout = frozenset[Slot]
"""Where pieces lie, whatever is written on them."""

STEPS = ((-1, -1), (-1, 0), (0, 1), (1, 1), (1, 0), (0, -1))  # in rows and columns, by direction
NEIGHBORS = {
    (space, direction): 3 * (row + down) + column + along + 1
    for space in SPACES
    for row, column in [divmod(space - 1, 3)]
    for direction, (down, along) in enumerate(STEPS)
    if 0 <= row + down < 3 and 0 <= column + along < 3
}


def slides(layout: Layout, passes: bool = True) -> Iterator[tuple[Slot, int]]:
    """Each piece that can move, and the space where it would end.

    Only a pass can part a number from its blank for good.
    """
    held: dict[int | None, list[int]] = {space: [] for space in SPACES} | {None: [-1, -1]}
    for space, facing in layout:
        held[space].append(facing)
    for space, facing in sorted(layout):
        mate = [(facing + 3) % 6]
        for side in (1, -1):
            ahead = NEIGHBORS.get((space, (facing + side) % 6))
            behind = NEIGHBORS.get((space, (facing + 2 * side) % 6))
            if ahead and not held[ahead]:  # it leads into a vacant space
                yield (space, facing), ahead
            if behind and len(held[space]) == 1 and held[behind] == mate:  # it follows
                yield (space, facing), behind
            if passes and ahead and held[ahead] == [facing]:
                beyond = NEIGHBORS.get((ahead, (facing + 2 * side) % 6))
                if beyond and held[beyond] == mate:
                    yield (space, facing), beyond
