"""Ranks the characters and the city cards of a board, by searching its set-up with each character in turn."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from marcopolo import editing
from marcopolo.answers.boards import KnownBoard, RankedCard, RankedCharacter
from marcopolo.bots.search.opinions import Playout
from marcopolo.bots.search.search import Search
from marcopolo.coach.card_points import card_points
from marcopolo.coach.reasons.openings import of_character
from marcopolo.coach.reasons.ways import ways_from
from marcopolo.game import COMPILED, Game
from marcopolo.rules import data
from marcopolo.rules.powers import powers_of
from marcopolo.view import View

_GAMES = 40 if COMPILED else 1  # that are played out, in all
# Seat n has the character so many further on. So each one sits in every seat, and meets most of the others.
_APART = (0, 1, 3, 7)


def known_board(view: View) -> KnownBoard:
    """`view` is a spectator's, of the game before its first move."""
    setup, players = editing.setup_seen(view), len(view.players)
    if setup["position"]:
        record = editing.record_of(setup)
        game = Game.from_record(record, auto_roll=False)
        searches = [Search(game.view(seat), seat) for seat in range(1, players + 1)]
        return _known(view, [], searches, [record] * len(data.CHARACTERS))
    names = data.CHARACTERS
    scores: dict[str, list[float]] = {name: [] for name in names}
    searches, records = [], []
    for first in range(len(names)):
        table = [names[(first + apart) % len(names)] for apart in _APART[:players]]
        setup["characters"] = [*table]
        records.append(editing.record_of(setup))
        game = Game.from_record(records[-1], auto_roll=False)
        for name, score in zip(table, Search(game.view(None)).prospects().scores, strict=True):
            scores[name].append(score)
        searches.append(Search(game.view(players), first))
    order = sorted(names, key=lambda name: -fmean(scores[name]))
    characters: list[RankedCharacter] = [
        {
            "character": name,
            "score": round(fmean(scores[name]), 1),
            "reasons": of_character(view, name, is_weak=2 * rank >= len(order)),
        }
        for rank, name in enumerate(order)
    ]
    return _known(view, characters, searches, records)


def _known(
    view: View, characters: list[RankedCharacter], searches: Sequence[Search], records: Sequence[str]
) -> KnownBoard:
    games = [
        (search.view, playout)
        for search in searches[:_GAMES]
        for playout in search.playouts(None, max(_GAMES // len(searches), 1))
    ]
    visitors = Counter(place for start, playout in games for place in _posts(start, playout))
    uses = Counter(deed.name for _, playout in games for deed in playout.deeds if deed.kind == "card")
    ways = ways_from(powers_of(None).figures[0], None)
    nearest = min(view.cards, key=lambda city: ways[city].steps)
    points = card_points(view, records[:_GAMES], view.cards[nearest][0])
    cards: list[RankedCard] = [
        {
            "card": card,
            "place": place,
            "points": round(2 * max(points[card], 0)) / 2,
            "steps": ways[place].steps,
            "cost": ways[place].cost,
            "visitors": visitors[place],
            "uses": uses[card],
        }
        for place, its in view.cards.items()
        for card in its
    ]
    cards.sort(key=lambda card: (-card["points"], -card["uses"], card["visitors"], card["steps"]))
    return {"characters": characters, "cards": cards, "games": len(games)}


def _posts(start: View, playout: Playout) -> set[str]:
    assert start.seat
    return {*start.players[start.seat - 1].posts, *(it.name for it in playout.deeds if it.kind == "post")}
