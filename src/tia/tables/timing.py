"""How long a table waits for things, in seconds."""

AWAY = 30.0
"""With no socket and no request for this long, a person is shown as away."""
ASK_COVER = 60.0
"""A turn must have lasted this long before another player may ask a bot to cover."""
HEARTBEAT = 4.0
TICK = 1.0
"""Between sweeps for overdue tables, and between looks at who is present."""
LEASE = 2.0
"""The head start of the server that should take a table's next step."""
OUTAGE = 5.0
"""A server this late has been out of reach, and once it is back pages take as long again to find it."""
BOT_DEADLINE = 3.0
COMPILE_AFTER = 20.0
"""From the first move of any bot until the stronger ones are compiled, ahead of need."""
IDLE_ROOM = 300.0
IDLE_WORKER = 900.0
ABANDONED = 7 * 24 * 3600.0
STILL_SHARING = 6 * 3600.0
"""After a restart, sharing goes on if it was wanted this lately, even with no game unfinished."""
CLEAN_UP = 3600.0
FOLLOW_ADDRESS = 5.0
"""Between looks at this computer's address, while it is sharing."""

SILENCE = 20.0
"""For a request's head, and for any gap in its body."""
KEEP_ALIVE = 25
"""A proxy must let an idle connection go sooner than this, or it may send a move into one that is closing."""
UNREAD = 120.0
"""For an answer of which nothing more is taken."""
STOPPING = 3
"""For open requests, once the server is told to stop."""

SHORTEST_TIMER = 10
LONGEST_TIMER = 600
PUBLIC_TIMER = 45

# What a timer allows for a page to show each event.
SHOW_MOVE = 1.0
SHOW_TRICK = 2.0
SHOW_SUMMARY = 8.0
SHOW_DEAL = 2.0
