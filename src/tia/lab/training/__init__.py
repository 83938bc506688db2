"""Self-play training of the bots' network. Only `learner` needs JAX; the workers do not."""
