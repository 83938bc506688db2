"""What the game book's routes share: finding and changing scorepads, set deals, and a profile as a whole."""
