"""The games on a board, and those in which each player builds a figure."""
