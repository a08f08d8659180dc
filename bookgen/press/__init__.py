"""What happens to finished pages on the way to paper: imposition, covers, preflight, cut files."""
