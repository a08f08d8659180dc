"""The games that are played on an open table."""

from bookgen.puzzles.games.game import Game

GAMES: tuple[type[Game], ...] = ()
