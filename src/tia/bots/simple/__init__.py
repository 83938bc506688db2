"""The levels that play by rules of thumb, in plain Python."""
