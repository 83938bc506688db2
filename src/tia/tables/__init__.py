"""A table is the fold of its log. `commands` decide what to append, and `live` runs tables in a server."""
