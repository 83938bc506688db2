"""What a person can do: a module for each feature, with no HTTP. `wiring` puts them together."""
