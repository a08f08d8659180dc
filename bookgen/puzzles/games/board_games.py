"""The games that are played on a board, or each in a figure of one's own."""

from bookgen.puzzles.games.board.boundaries import Boundaries
from bookgen.puzzles.games.board.convexity import Convexity, Vex
from bookgen.puzzles.games.board.edgy import Edgy
from bookgen.puzzles.games.board.iamond_vex import IamondVex
from bookgen.puzzles.games.board.stack import Stack
from bookgen.puzzles.games.game import Game

GAMES: tuple[type[Game], ...] = (IamondVex, Edgy, Boundaries, Stack, Convexity, Vex)
