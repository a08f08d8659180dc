"""Nine-Hex, the sliding puzzle of half hexagons."""
