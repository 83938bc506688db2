from tests.support.book import Guest, deals_at
from tests.support.players import ok, play_out, refusal


def test_a_friend_plays_my_cards_from_my_seat_and_we_are_compared(server, anna, bjorn):
    mine = anna.play(seats=["easy", "me", "medium"])
    link = ok(anna.post(f"/page/tables/{mine.table}/challenge"))
    page, my_view = bjorn.get(link["path"]).text, mine.state()["view"]
    assert mine.table not in page + link["url"]
    assert f"Anna scored {my_view['totals'][1]} point" in page

    theirs = bjorn.follow(link["path"])
    assert bjorn.follow(link["path"]) == theirs
    state = play_out(theirs)
    assert (state["seat"], state["deal"], deals_at(theirs)) == (1, "set", deals_at(mine))
    found = ok(bjorn.get(f"/page/tables/{theirs.table}/comparison"))
    assert (found["name"], [row["points"] for row in found["theirs"]]) == (
        "Anna",
        [row["points"][1] for row in my_view["sheet"]],
    )
    assert bjorn.figures()[0] == "1"
    assert refusal(Guest(server.url).post(f"/page/tables/{mine.table}/challenge")) == (403, "wrong-token")


def test_playing_ones_own_cards_again_is_counted_as_assisted(anna):
    link = ok(anna.post(f"/page/tables/{anna.play().table}/challenge"))["path"]
    play_out(anna.follow(link))
    assert (anna.figures()[0], anna.figures("assisted")[0]) == ("1", "1")


def test_a_game_that_is_being_played_cannot_be_sent(anna):
    player = anna.new_table()
    ok(player.post("/start"))
    assert refusal(anna.post(f"/page/tables/{player.table}/challenge")) == (422, "wrong-phase")
