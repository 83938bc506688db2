"""The JSON routes under /page/, which only our own pages call and which may change with any release.

Each module here is found by itself. Its `router` is served under /page, and if it has an
`on_game_over(connection, table)`, that runs in the transaction that ends a game.
"""
