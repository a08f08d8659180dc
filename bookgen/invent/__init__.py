"""New figures for a set of pieces: sketched, ranked by their looks, solved and picked."""
