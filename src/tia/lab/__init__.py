"""Tools for people who make bots: the arena, training and a PettingZoo environment."""
