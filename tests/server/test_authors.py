"""Who really played each move, for standings, replays and progress alike."""

from functools import partial
from itertools import groupby
from random import Random

from marcopolo.tables.authors import authors, main_bots, stints
from marcopolo.tables.dealing import continued_table
from marcopolo.tables.seats.seating import LinkNote, Note, Seating, Sitter
from marcopolo.tables.table import Settings, Table
from marcopolo.tables.timing import hurried, timed
from tests.hosting import eventually
from tests.server.clients import ok, rich_turn
from tests.server.test_events import Evening
from tests.server.watch import Watch


def new_table() -> Table:
    seating = Seating.of([Sitter(kind="human", players=(name,)) for name in ("mia", "leo")])
    return timed(continued_table("id", seating, rich_turn(), None, Settings(turn_seconds=60)), 0)


def next_turn(table: Table, player: str | None = None) -> Table:
    """Up to the end of seat 1's next turn. `player` is the key that people's moves come with."""
    rng, start = Random(1), len(table.moves)
    while (1, "end") not in table.moves[start:]:
        moves = [str(rng.choice(table.game.legal_moves()))]
        by_person = partial(table.played_by, table.seat, player, with_forced=False)
        table = timed(table.played(moves) if table.bot_to_move else by_person(moves), 0, table)
    return table


def seat_one(table: Table) -> list[str | None]:
    made = (each.bot or each.player for each in authors(table).values() if each.seat == 1)
    return [author for author, _ in groupby(made)]


def test_an_overdue_turn_is_the_bots_from_where_it_took_over_and_no_further():
    table = new_table()
    table = hurried(table.played_by(1, None, ["purse with 2"], with_forced=False), 1, 2, 60)
    assert seat_one(next_turn(next_turn(table))) == ["mia", "merchant", "mia"]


def test_a_seat_that_is_lent_taken_back_and_shared():
    def noted(table: Table, bot: str | None) -> Table:
        return table.reseated(table.seating.noting(Note(moves=len(table.moves), seat=1, bot=bot, by=1)))

    table = noted(next_turn(noted(new_table(), "novice")), None)
    assert main_bots(table) == ["novice", None]
    table = next_turn(table)
    table = table.reseated(table.seating.seating(1, table.seating[1].but(players=("mia", "ana"))))
    table = next_turn(next_turn(table, "ana"), "mia")
    assert seat_one(table) == ["novice", "mia", "ana", "mia"]
    assert main_bots(table) == [None, None]
    assert [(each["by"], each["person"]) for each in stints(table) if each["seat"] == 1] == [
        ("bot", None),
        ("person", 1),
        ("person", 2),
        ("person", 1),
    ]
    assert seat_one(table.reseated(table.seating.renamed("ana", "mia"))) == ["novice", "mia"]


def test_whoever_comes_to_a_seat_has_made_none_of_its_earlier_moves():
    table = next_turn(new_table())
    told = LinkNote(moves=len(table.moves), seat=1, what="opened", by=None)
    seating = table.seating.seating(1, Sitter(kind="human", players=("sub",))).but(links=(told,))
    table = next_turn(table.reseated(seating))
    assert seat_one(table) == ["mia", "sub"]
    stored_without_movers = table.reseated(table.seating.but(movers=()))
    assert seat_one(stored_without_movers) == [None, "sub"]


def test_a_member_keeps_her_points_after_one_overdue_turn(start_server, tmp_path):
    watch = Watch(tmp_path)
    evening = Evening(
        start_server("--limit", "requests_per_second=1e6", env=watch.env), "ABC", turn_seconds=60
    )
    (table,) = evening.start(size=3)
    late = watch.run(table, 60)["running"]
    ok(table.post("overdue", late % 3 + 1, seat=late))
    eventually(lambda: table.view()["seat"] != late, "the bot's turn")
    table.play_on()
    results = [member["results"][0] for member in ok(evening.get())["members"]]
    assert all(each["counts"] for each in results) and sum(each["points"] for each in results) == 9
    replay = ok(table.get("replay"))
    assert replay["bots"] == [None] * 3
    assert [each["by"] for each in replay["stints"] if each["seat"] == late] == ["bot", "person"]
