"""The game book: scorepads, a profile's results and statistics, and set deals to share. No HTTP, no SQL."""
