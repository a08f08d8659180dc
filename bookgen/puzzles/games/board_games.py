"""The games that are played on a board, or each in a figure of one's own."""

from bookgen.puzzles.games.game import Game

GAMES: tuple[type[Game], ...] = ()
