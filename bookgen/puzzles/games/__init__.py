"""Games for two or more players: worked examples, and problems with proved answers."""
