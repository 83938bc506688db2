"""One module for each command, named as it is typed, with its `HELP` and its function `command`."""
