"""Molecules: two oct-dominoes side by side, with the square between their four octagons filled."""
