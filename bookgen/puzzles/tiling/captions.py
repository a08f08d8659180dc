"""What a solver must be told about a figure, beyond its drawing."""

from bookgen.puzzles.tiling.conditions import amount
from bookgen.puzzles.tiling.figure import Answer, Figure, Part, Share
from bookgen.puzzles.tiling.stocks import area_to_cover
from bookgen.words import Words


def notes(figure: Figure, answer: Answer | None, words: Words) -> list[str]:
    said = [_how_many(figure, answer, words)]
    said += [_share(share, words) for share in figure.shares if _selective(share, figure)]
    said += [words("without", pieces=figure.left_out(words))] if figure.left_out else []
    said += dict.fromkeys(_part(part, figure, words) for part in figure.parts)
    if figure.optional:
        said.append(words("optional"))
    if figure.pieces.none_flip:
        said.append(words("unflipped"))
    said += [condition.caption(words) for condition in figure.conditions]
    return [phrase for phrase in said if phrase]


def _selective(share: Share, figure: Figure) -> bool:
    return share.only or share.group != figure.pieces.everything


def _how_many(figure: Figure, answer: Answer | None, words: Words) -> str:
    """An impossible figure must read like its neighbors, so the answer is the last resort."""
    pieces = figure.pieces
    least, most = area_to_cover(figure)
    stated = [share.number for share in figure.shares if not _selective(share, figure)]
    if stated and stated[0].low < pieces.size:
        number = stated[0]
        exact = number.low == number.high
        phrase = words("some-pieces", amount=amount(number, words), count=number.high)
        return words("pieces", count=number.low) if exact else phrase
    if stated or least >= pieces.area:
        return ""
    if len(set(pieces.areas)) == 1 and least == most and not least % pieces.areas[0]:
        return words("pieces", count=least // pieces.areas[0])
    if any(share.only for share in figure.shares):
        return ""
    counted = [share.group for share in figure.shares if share.number.low == share.number.high]
    if frozenset().union(*counted) == pieces.everything:
        return ""
    if answer is not None and len(answer) == pieces.size:
        return ""
    return words("as-needed") if answer is None else words("pieces-in-answer", count=len(answer))


def _share(share: Share, words: Words) -> str:
    if share.only:
        return words("only", pieces=share.called(words))
    return words("share", amount=amount(share.number, words), pieces=share.called(words))


def _part(part: Part, figure: Figure, words: Words) -> str:
    said = [
        _share(share, words)
        if _selective(share, figure)
        else words("some-pieces", amount=amount(share.number, words), count=share.number.high)
        for share in part.shares
    ]
    if spare := part.spare:
        key = "spare-inside" if spare.inside else "spare"
        key += "-squares" if figure.grid.spare_kind else ""
        said.append(words(key, count=spare.count))
        said[-1] = words("not-even-corners", condition=said[-1]) if spare.by_point else said[-1]
        said += [words("spare-same")] if spare.same_as is not None else []
    terms = ", ".join(said)
    if not said or len(figure.parts) == 1:
        return terms
    if len({each.terms() for each in figure.parts}) == 1:
        return words("each-part", terms=terms)
    sizes = sorted(len(each.cells) for each in figure.parts)
    if len(sizes) == 2 and sizes[0] < sizes[1]:
        return words("small-part" if len(part.cells) == sizes[0] else "large-part", terms=terms)
    return words("nth-part", number=figure.parts.index(part) + 1, terms=terms)
