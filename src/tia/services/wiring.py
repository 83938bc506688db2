"""Every service, and what each is given."""

from tia.services.book import Book
from tia.services.book_devices import BookDevices
from tia.services.book_filing import file_game
from tia.services.book_intake import BookIntake
from tia.services.challenge import Challenges
from tia.services.comparison import Comparisons
from tia.services.daily import DailyDeal
from tia.services.friends import Friends
from tia.services.group import Groups
from tia.services.group_games import GroupGames, file_in_groups
from tia.services.group_import import GroupImport
from tia.services.group_page import GroupPages
from tia.services.hint import Hints
from tia.services.home import Home
from tia.services.host import Host
from tia.services.lesson import Lessons
from tia.services.limits import RateLimits
from tia.services.practice import Practice
from tia.services.replay import Replays
from tia.services.review import Reviews
from tia.services.scorepad import Scorepads
from tia.services.table import Tables
from tia.tables.live.housekeeping import Housekeeping
from tia.tables.live.rooms import Rooms


class Services:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.offer = host.offer
        # A finished game reaches its players' books, and its groups, in the transaction that ends it.
        self.rooms = Rooms(host.store, host.bots, host.tasks, endings=[file_game, file_in_groups])
        common = host, host.store, self.rooms, RateLimits(host.rate_limited)
        self.table = Tables(*common)
        self.friends = Friends(*common, self.table)
        self.scorepad = Scorepads(*common)
        self.book = Book(*common, self.scorepad)
        self.book_devices = BookDevices(*common, self.book)
        self.book_intake = BookIntake(*common)
        self.group = Groups(*common)
        self.group_games = GroupGames(*common, self.group)
        self.group_import = GroupImport(*common, self.group)
        self.group_page = GroupPages(*common, self.group)
        self.daily = DailyDeal(*common, self.table)
        self.home = Home(*common, self.table, self.friends, self.scorepad, self.daily)
        self.challenge = Challenges(*common, self.table)
        self.comparison = Comparisons(*common, self.daily, self.challenge)
        self.lesson = Lessons(self.table)
        self.hint = Hints(*common)
        self.replay = Replays(*common, self.table)
        self.review = Reviews(*common, self.table)
        self.practice = Practice(*common, self.replay, self.review)

    def start(self) -> None:
        Housekeeping(self.rooms).start()

    async def check_health(self) -> None:
        await self.host.store.check()

    async def stop(self) -> None:
        await self.host.tasks.stop()
        await self.host.store.close()
