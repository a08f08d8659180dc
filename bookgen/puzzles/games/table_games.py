"""The games that are played on an open table."""

from bookgen.puzzles.games.game import Game
from bookgen.puzzles.games.table.contact import Contact, Touch
from bookgen.puzzles.games.table.molecules import Molecules
from bookgen.puzzles.games.table.partners import Partners
from bookgen.puzzles.games.table.touch_and_go import TouchAndGo

GAMES: tuple[type[Game], ...] = (Touch, Contact, Partners, Molecules, TouchAndGo)
