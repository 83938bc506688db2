"""Tables as a server runs them: cached, watched, and moved on by bots and timers."""
