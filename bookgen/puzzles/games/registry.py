"""Every game, by the name that a catalog gives it."""

from bookgen.puzzles.games import board_games, table_games
from bookgen.puzzles.games.game import Game

GAMES: dict[str, type[Game]] = {
    game.name: game for game in (*board_games.GAMES, *table_games.GAMES)
}
