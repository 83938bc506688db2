"""What the top page says of itself, outside the application's own pages."""

from tia.rules import Text

CANNOT_RUN = Text(
    "This browser cannot run Tía. It needs WebAssembly, JavaScript and storage for sites, as in Safari 16.4, "
    "Chrome 112, Firefox 128 or later. A private window may not have them."
)

WORDS = {
    "cannotRun": CANNOT_RUN,
    "insecure": Text("Tía can run only from an address that starts with https."),
    "refused": Text("This browser refuses to store anything for this site, so no game could be kept."),
    "downloading": Text("Fetching the game"),
    "starting": Text("Starting the game"),
    "unreachable": Text("The game could not be fetched. Check the connection."),
    "failed": Text("The game could not start. Your games are as they were."),
    "again": Text("Try again"),
    "full": Text("This browser has no room left, so nothing more can be saved. Free some, and play on."),
    "strong": Text("Fetching the strong bot"),
    "noStrong": Text("The strong bot must be fetched once. It will play when you are online."),
    "mayForget": Text(
        "This browser may forget your games, even after a week unused. Add Tía to the home screen, "
        "and download your game book now and then."
    ),
    "licences": Text("Licences"),
    "close": Text("Close"),
}
