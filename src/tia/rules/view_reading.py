"""Reading a seat view that another program sent, and refusing one that no game could produce."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import Any, TypeVar

from tia.rules.board import Board, Phase, bidding_order, shown_voids
from tia.rules.cards import Card, Suit, sorted_hand
from tia.rules.deal import check_cards, check_turn_up, wrong_hand_size
from tia.rules.house import FEWEST_PLAYERS, MOST_PLAYERS, Rules
from tia.rules.past import PastRound
from tia.rules.reading import listed, mapping, optional, refused, whole_number, within
from tia.rules.refusals import illegal_move
from tia.rules.round import RoundScore
from tia.rules.text import Text

T = TypeVar("T")
LARGEST_TOTAL = 10**9


def read_view(data: object) -> tuple[dict[str, Any], tuple[int, ...]]:
    """The arguments of `seat_view` by name, and the seats that are to move."""
    with within(Text("Seat view"), "bad-view"):
        return _read(mapping(data))


def _read(data: Mapping[str, object]) -> tuple[dict[str, Any], tuple[int, ...]]:
    def field(name: str, read: Callable[[object], T], required: bool = True) -> T:
        with within(name):
            if required and name not in data:
                raise refused(Text("This field is missing."))
            return read(data.get(name))

    def cards(value: object) -> list[Card]:
        return [Card(card) for card in listed(value)]

    def by_seat(read: Callable[[object], T]) -> Callable[[object], tuple[T, ...]]:
        return lambda value: tuple(map(read, listed(value, players)))

    def nullable(read: Callable[[object], T]) -> Callable[[object], T | None]:
        return lambda value: optional(value, read)

    players = field("players", _number(FEWEST_PLAYERS, MOST_PLAYERS))
    rules = Rules.from_json(field("rules", lambda value: value)).for_players(players)
    sizes = rules.schedule(players)
    round = field("round", _number(0, len(sizes) - 1))
    hand_size = sizes[round]
    seat = field("seat", nullable(_number(0, players - 1)))
    turn_up = field("turn_up", nullable(Card), required=False)
    hand, plays = field("hand", cards), field("plays", cards)
    shown = field("shown", nullable(by_seat(nullable(Card))), required=False)
    bids = field("bids", by_seat(nullable(_number(0, hand_size))))
    points = by_seat(_number(-LARGEST_TOTAL, LARGEST_TOTAL))

    check_turn_up(rules, players, hand_size, round, turn_up)
    seen = [turn_up, *hand, *plays, *(shown or ())]
    check_cards(rules, players, seen)
    dealer = field("dealer", _number(0, players - 1))
    board = Board.opening(rules, players, dealer, hand_size, rules.trump_in(round, turn_up))
    board = _after_plays(_after_bids(board, bids), plays, seat, hand)
    over = data.get("phase") == Phase.OVER or (board.phase is Phase.SCORED and round == len(sizes) - 1)
    finished = sizes[: round + (board.phase is Phase.SCORED)]
    known = {
        "board": board,
        "seat": seat,
        "hands": _visible_hands(board, seat, hand, shown, over),
        "turn_up": turn_up,
        "round": round,
        "rounds": len(sizes),
        "sheet": _read_sheet(data.get("sheet"), points),
        "totals": field("totals", points),
        "over": over,
        "past": field("past", lambda value: _read_past(value, rules, players, finished), required=False),
    }
    _check_hidden_hands(board, seat, set(rules.cards(players)).difference(seen))
    return known, () if over else _to_move(board, seat, data.get("to_move"))


def _number(lowest: int, highest: int) -> Callable[[object], int]:
    return lambda value: whole_number(value, lowest, highest)


def _after_bids(board: Board, bids: Sequence[int | None]) -> Board:
    for seat in bidding_order(board.dealer, len(bids)):
        if (bid := bids[seat]) is not None:
            if code := board.refusal(seat, bid, ()):
                raise illegal_move(bid, code).at(Text("Seat {seat}", seat=seat + 1))
            board = board.after(seat, bid)
    return board


def _after_plays(board: Board, plays: Sequence[Card], seat: int | None, hand: Sequence[Card]) -> Board:
    """Play the cards, and judge each by the cards that its player is now known to have held."""
    earlier = []
    for card in plays:
        if board.phase is not Phase.PLAY:
            raise illegal_move(card, "wrong-phase")
        earlier.append(board)
        board = board.after(board.to_move[0], card)
    for turn, (player, card) in enumerate(board.history):
        held = [later.card for later in board.history[turn:] if later.seat == player]
        if code := earlier[turn].refusal(player, card, [*held, *hand] if player == seat else held):
            raise illegal_move(card, code).at(Text("Seat {seat}", seat=player + 1))
    return board


def _visible_hands(
    board: Board, seat: int | None, hand: Sequence[Card], shown: Sequence[Card | None] | None, over: bool
) -> list[tuple[Card, ...]]:
    seats = range(len(board.bids))
    blind = board.phase is Phase.BID and board.rules.bids_blind(board.hand_size)
    held = 0 if blind or seat is None else _cards_left(board, seat)
    if len(hand) != held:
        raise refused(wrong_hand_size(held, len(hand))).at("hand")
    expected = [other != seat for other in seats] if blind and seat is not None and not over else None
    if ([card is not None for card in shown] if shown else None) != expected:
        raise refused(Text("The others' cards are shown when bidding in a forehead round, and only then."))
    if shown:
        return [(card,) if card else () for card in shown]
    return [sorted_hand(hand) if other == seat else () for other in seats]


def _cards_left(board: Board, seat: int) -> int:
    return board.hand_size - sum(play.seat == seat for play in board.history)


def _read_sheet(value: object, numbers: Callable[[object], tuple[int, ...]]) -> tuple[RoundScore, ...]:
    """The sheet is optional, since nothing else follows from it."""
    if value is None:
        return ()
    with within("sheet"):
        rows = map(mapping, listed(value))
        return tuple(RoundScore(*(numbers(row.get(name)) for name in RoundScore._fields)) for row in rows)


def _read_past(value: object, rules: Rules, players: int, sizes: Sequence[int]) -> tuple[PastRound, ...]:
    """The finished rounds: all of them, or none."""
    if value is None or not listed(value):
        return ()
    past = []
    for number, (size, round) in enumerate(zip(sizes, listed(value, len(sizes)), strict=True)):
        with within(Text("Round {number}", number=number + 1)):
            past.append(_read_past_round(mapping(round), rules, players, size, number))
    return tuple(past)


def _read_past_round(
    data: Mapping[str, object], rules: Rules, players: int, size: int, number: int
) -> PastRound:
    with within("dealer"):
        dealer = whole_number(data.get("dealer"), 0, players - 1)
    with within("turn_up"):
        turn_up = optional(data.get("turn_up"), Card)
    with within("bids"):
        bids = [whole_number(bid, 0, size) for bid in listed(data.get("bids"), players)]
    with within("plays"):
        plays = [Card(card) for card in listed(data.get("plays"), players * size)]
    check_turn_up(rules, players, size, number, turn_up)
    check_cards(rules, players, [turn_up, *plays])
    board = Board.opening(rules, players, dealer, size, rules.trump_in(number, turn_up))
    return PastRound.of(_after_plays(_after_bids(board, bids), plays, None, ()), turn_up)


def _to_move(board: Board, seat: int | None, stated: object) -> tuple[int, ...]:
    """With hidden bids, only `to_move` itself tells which of the others have bid."""
    if board.phase is Phase.BID and board.rules.bidding == "at-once" and isinstance(stated, list):
        return tuple(bidder for bidder in board.to_move if bidder == seat or bidder in stated)
    return board.to_move


def _check_hidden_hands(board: Board, seat: int | None, unseen: set[Card]) -> None:
    """Hall's condition: players confined to some suits cannot hold more than is left of those suits."""
    seats = range(len(board.bids))
    lacks = shown_voids(board.rules, len(seats), board.trump, board.history)
    held = [_cards_left(board, player) for player in seats]
    for count in range(len(Suit)):
        for suits in map(set, combinations(Suit, count)):
            confined = [s for s in seats if s != seat and set(Suit) - lacks[s] <= suits]
            if confined and sum(held[s] for s in confined) > sum(card.suit in suits for card in unseen):
                raise refused(Text("No deal of the unseen cards fits the cards that have been played."))
