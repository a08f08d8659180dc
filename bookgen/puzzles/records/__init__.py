"""Records, which ask for the best arrangement by some measure."""
