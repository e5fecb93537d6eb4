"""The report's sections: which means each one shows, and how to read them."""

import math
from collections.abc import Callable, Hashable, Mapping
from typing import Any

from marcopolo.lab.intervals import Interval, Mean
from marcopolo.lab.report.charts import Chart, Panel, Section
from marcopolo.lab.report.means import FIRST_POSTS, OPENINGS, SOURCES, BalanceTally
from marcopolo.rules.data import CARDS, CHARACTERS, COMPONENTS, FEES

Rows = Mapping[str, Hashable]  # a row's label, and its key in the tally

_RARE = 20  # players; fewer say nothing about how a choice fares
_EDGE = "Wins, in fair shares"


def sections(tally: BalanceTally) -> list[Section]:
    return [make(tally) for make in (_characters, _seats, _cards, _first_moves, _points, _fees)]


def ranked_characters(tally: BalanceTally) -> dict[str, str]:
    """Those who played, the most successful first."""
    played = [name for name in CHARACTERS if ("edge", name) in tally.means]
    return {name.title(): name for name in sorted(played, key=lambda name: -tally.means["edge", name].value)}


def _percent(mean: Mean) -> Interval:
    return mean.rate().scaled(100)


def _series(
    tally: BalanceTally,
    measure: str,
    rows: Rows,
    *table: Hashable,
    read: Callable[[Mean], Interval] = Mean.estimate,
    least: int = 1,
) -> dict[str, Interval]:
    means = {label: tally.means.get((measure, key, *table)) for label, key in rows.items()}
    return {label: read(mean) for label, mean in means.items() if mean and mean.count >= least}


def _player_counts(tally: BalanceTally) -> list[int]:
    return sorted({players for players, _ in tally.games})


def _by_table(tally: BalanceTally, row_title: str, rows: Rows) -> list[Chart]:
    wins, scores = [], []
    for players in _player_counts(tally):
        title = f"{players} players"
        fees = {f"fee {fee}": fee for fee in FEES if (players, fee) in tally.games}
        rates = {name: _series(tally, "win", rows, players, fee, read=_percent) for name, fee in fees.items()}
        wins.append(Panel(title, rates, ".0f", "%", reference=100 / players))
        scores.append(
            Panel(title, {name: _series(tally, "score", rows, players, fee) for name, fee in fees.items()})
        )
    return [
        Chart(f"Games won, by {row_title.lower()}", row_title, list(rows), wins, digest=list(rows)),
        Chart(f"Mean score, by {row_title.lower()}", row_title, list(rows), scores),
    ]


def _characters(tally: BalanceTally) -> Section:
    text = "How often each character wins. The dashed line is a fair share: one game in two, three or four."
    if tally.options - {"characters random", "goal choice", "random incomes"}:
        text += " Here they were not always drawn at random, so their effect is mixed with the seats'."
    return Section("Characters", text, _by_table(tally, "Character", ranked_characters(tally)))


def _seats(tally: BalanceTally) -> Section:
    rows = {f"Seat {seat}": seat for seat in range(1, max(_player_counts(tally)) + 1)}
    text = "Seat 1 starts the first round, and each later seat gets one coin more."
    return Section("Seat order", text, _by_table(tally, "Seat", rows))


def _cards(tally: BalanceTally) -> Section:
    dealt = [card for card in CARDS if ("uses", card) in tally.means]
    dealt.sort(key=lambda card: -tally.means["uses", card].value)
    rows = {f"{card}: {_describe(COMPONENTS['cards'][card])}": card for card in dealt}
    panels = [
        Panel("Uses a game", {"": _series(tally, "uses", rows)}),
        Panel("Points for everybody", {"": _series(tally, "card points", rows)}, "+z.1f", reference=0),
        Panel(
            "Its users' wins", {"": _series(tally, "card edge", rows, least=_RARE)}, ".2f", "×", reference=1
        ),
    ]
    text = (
        "For the games that a card was dealt in: how often it was used, and how far the mean score lay from "
        "the usual one. Cards are dealt at random, so that is the card's own doing. Its users' wins, counted "
        "in fair shares, are only a hint: players who can afford a card may be ahead already."
    )
    labels = list(rows)
    chart = Chart(
        "City cards, the most used first", "Card", labels, panels, digest=labels[:5] + labels[5:][-3:]
    )
    return Section("City cards", text, [chart])


def _describe(card: Mapping[str, Any]) -> str:
    def bag(items: Mapping[str, int]) -> str:
        names = {"vp": "point", "move": "step"}
        return " + ".join(
            f"{amount} {names.get(item, item)}{'s' * (amount > 1 and item not in ('pepper', 'silk', 'gold'))}"
            for item, amount in items.items()
        )

    if "by_die" in card:
        return f"up to {bag(card['by_die'][-1])}"
    if "per" in card:
        return f"{bag(card['get'])} per {'post' if card['per'] == 'post' else 'contract'}"
    first, *others = card["trades"]
    is_two_way = any(other["pay"].keys() == first["get"].keys() for other in others)
    trade = f"{bag(first['pay'])} {'↔' if is_two_way else '→'} {bag(first['get'])}"
    return trade + ", etc." * (len(others) > 1)


def _first_moves(tally: BalanceTally) -> Section:
    def chart(title: str, row_title: str, name: str, options: tuple[str, ...]) -> Chart:
        made = [option for option in options if (f"{name} edge", option) in tally.means]
        made.sort(key=lambda option: -tally.means[f"{name} edge", option].count)
        rows = {option.capitalize() or "None": option for option in made}
        edges = _series(tally, f"{name} edge", rows, least=_RARE)
        panels = [
            Panel("Share of players", {"": _series(tally, f"{name} share", rows, read=_percent)}, unit="%"),
            Panel(_EDGE, {"": edges}, ".2f", "×", reference=1),
        ]
        return Chart(title, row_title, list(rows), panels, digest=list(rows)[:4])

    text = (
        "Each player's first main action, and the first trading post that they travelled to. These follow "
        "from the character and the dice, so they show what winners did, not what made them win."
    )
    charts = [
        chart("The first main action", "Action", "opening", OPENINGS),
        chart("The first trading post", "Place", "post", FIRST_POSTS),
    ]
    return Section("First moves", text, charts)


def _points(tally: BalanceTally) -> Section:
    rows = {"Everybody": "everybody", "Winners": "winners"} | ranked_characters(tally)
    panels = [Panel(title, {"": _series(tally, source, rows)}) for source, title in SOURCES.items()]
    text = (
        "The mean final score, part by part. “Last posts” is the bonus for the 8th, 9th and 11th; "
        "“Goods” and “Coins” are what is left at the end."
    )
    chart = Chart("Points by source", "Player", list(rows), panels, is_stacked=True, digest=list(rows)[:2])
    return Section("Where the points come from", text, [chart])


def _fees(tally: BalanceTally) -> Section:
    rows = {f"{players} players": players for players in _player_counts(tally)}
    played = [fee for fee in FEES if any(fee == used for _, used in tally.games)]
    measures = {"score": "Score", "completed": "Contracts", "posts": "Posts", "card uses": "Card uses"}
    panels = [
        Panel(title, {f"fee {fee}": _series(tally, measure, rows, fee) for fee in played})
        for measure, title in measures.items()
    ]
    charts = [Chart("A player's game under each fee rule", "Table", list(rows), panels, digest=list(rows))]
    characters = ranked_characters(tally)
    changes = [
        Panel(title, {"": _bank_less_opponent(tally, characters, players)}, "+z.1f", reference=0)
        for title, players in rows.items()
        if all((players, fee) in tally.games for fee in FEES)
    ]
    text = (
        "Under “fee opponent”, the fee for a used space goes to the last rival who placed there. Under "
        "“fee bank”, the rulebook's, it leaves the game, and is due on one's own dice too."
    )
    if changes:
        charts.append(
            Chart("What “fee bank” does to a character's score", "Character", list(characters), changes)
        )
    else:
        text += " To compare them, add the results of the same arena with the other --fee."
    return Section("The two fee rules", text, charts)


def _bank_less_opponent(tally: BalanceTally, rows: Rows, players: int) -> dict[str, Interval]:
    opponent, bank = (_series(tally, "score", rows, players, fee) for fee in FEES)
    changes = {}
    for row in opponent.keys() & bank.keys():
        # Taken as independent, which errs on the wide side where the two runs share their deals.
        old, new = opponent[row], bank[row]
        change, margin = new.value - old.value, math.hypot(old.margin, new.margin)
        changes[row] = Interval(change, change - margin, change + margin, math.hypot(old.error, new.error))
    return changes
