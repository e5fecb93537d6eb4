"""What a turn takes from the rivals, and what theirs take from the player."""

from collections import Counter
from collections.abc import Iterator

from marcopolo.answers.comparisons import Sentence
from marcopolo.coach.reasons import means
from marcopolo.coach.reasons.accounts import StudiedTurn, pips
from marcopolo.coach.reasons.contrast import Contrast, DeedKind, Side, courses, deeds
from marcopolo.coach.reasons.foresight import Foresight, samples_for
from marcopolo.coach.reasons.points import Point, fault, idea
from marcopolo.coach.reasons.worth import worth
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.rules.terms.spaces import KHAN_SLOTS
from marcopolo.story import components
from marcopolo.view import View


def points(contrast: Contrast) -> Iterator[Point]:
    yield from _khan(contrast)
    yield from _high_at_khan(contrast)
    yield from _blocked(contrast)
    yield from _start_player(contrast)


def _khan(contrast: Contrast) -> Iterator[Point]:
    """The Khan has few places, and takes no die below the last."""
    ours, worse = contrast.better.turn, contrast.worse
    if ours.space != "khan" or worse.turn.space == "khan":
        return
    parts = {"spent": [means.dice_part(contrast.view, ours.dice)]}
    is_last = len(contrast.view.spaces["khan"]) == KHAN_SLOTS - 1
    obstacle = None
    if worse.turn.proceeds and worth(worse.turn.proceeds) < 0.7 * worth(ours.proceeds):
        obstacle = Point(1.3, "bazaar", fault("fault-less-than-khan", bag=worse.turn.proceeds))
    reason = idea("idea-khan-last" if is_last else "idea-khan", parts, bag=ours.proceeds)
    yield Point(1.12 if is_last or obstacle else 0.95, "bazaar", reason, obstacle)
    rival = worse.rival_who("space", "khan")
    if rival and worse.share("space", "khan") < 0.5 and worse.turn.is_closed and worse.turn.after.dice:
        yield Point(2.1 if pips(ours.dice[0]) <= 3 else 1.5, "bazaar", fault("fault-khan-race", rival=rival))


def _high_at_khan(contrast: Contrast) -> Iterator[Point]:
    ours, theirs = contrast.better.turn, contrast.worse.turn
    if ours.space == theirs.space == "khan" and (high := pips(ours.dice[0])) > (low := pips(theirs.dice[0])):
        visits = (_rivals_do(contrast.worse, "space") - _rivals_do(contrast.better, "space")).most_common()
        if rival := next((seat for (seat, space), _ in visits if space == "khan"), None):
            obstacle = Point(2.5, "dice", fault("fault-low-at-khan", n=low, rival=rival))
            yield Point(2.2, "dice", idea("idea-high-at-khan", n=high), obstacle)


def _rivals_do(side: Side, kind: DeedKind) -> Counter[tuple[int, str]]:
    return Counter(
        (turn.seat, name) for course in side.courses for turn in course.rivals for name in deeds(turn, kind)
    )


def _blocked(contrast: Contrast) -> Iterator[Point]:
    better, worse, view = contrast.better, contrast.worse, contrast.view
    ours, samples = better.turn, len(better.courses)
    if ours.space == worse.turn.space and not ours.named("pick"):
        return
    for (rival, name), count in (_rivals_do(worse, "complete") - _rivals_do(better, "complete")).items():
        if name in ours.named("pick") and name not in worse.turn.named("pick") and 2 * count > samples:
            vp = components.CONTRACTS[name]["reward"]["vp"]
            reason = idea("idea-denies-contract", contracts=[name], rival=rival)
            yield Point(0.35 * vp / contrast.rivals, "contracts", reason)
    if ours.space == "travel" and not view.spaces.get("travel"):
        for (rival, place), count in (_rivals_do(worse, "post") - _rivals_do(better, "post")).items():
            pays = any(t.seat == rival and t.posts and not t.fee for c in better.courses for t in c.rivals)
            if count == samples and not pays:
                yield Point(
                    2.2 / contrast.rivals, "travel", idea("idea-fee-on-travel", rival=rival, place=place)
                )


def _start_player(contrast: Contrast) -> Iterator[Point]:
    view = contrast.view
    is_last = all(len(player.dice) < 2 for player in view.players if player.seat != contrast.seat)
    is_new = view.next_start_player != contrast.seat and contrast.worse.share("space", "travel") < 0.5
    if contrast.better.turn.space == "travel" and is_last and is_new and not contrast.is_last_round:
        yield Point(1.1, "travel", idea("idea-starts-next-round"))


def setback(before: View, after: View) -> Sentence | None:
    """What a rival's turn, which lies between these views of one seat, cost that seat."""
    assert before.seat
    if after.round != before.round:
        return None
    seat, foresight = before.seat, Foresight()
    gone = [place for place in before.tiles if place not in after.tiles]
    gone += ["beijing"] * (len(after.beijing) > len(before.beijing))
    last_round = min(before.round + bool(gone), ROUNDS)
    games = [after.sample(n, auto_roll=False) for n in range(samples_for(after))]
    following = courses(after, games, last_round, foresight)
    player = after.players[seat - 1]
    side = Side(StudiedTurn(seat, after.round, after=player), following, False)
    for place in gone:
        first = following[0]
        if any(place in turn.posts for turn in (*first.own, *first.next_round)):
            if place == "beijing":
                best, second = components.BEIJING_VP[len(before.beijing) :][:2]
                return fault("setback-beijing", n=best, m=second)
            return fault("setback-tile", place=place, bag=components.TILES[before.tiles[place]])
    if not player.dice:
        return None
    for place in player.posts:
        if any(after.spaces[card] != before.spaces[card] for card in after.cards.get(place, ())):
            return fault("setback-card", place=place)
    for name in before.offer:
        if name and name not in after.offer:
            cost = components.CONTRACTS[name]["cost"]
            if all(getattr(player, item) >= amount for item, amount in cost.items()):
                return fault("setback-contract", contracts=[name])
    is_new_fee = not before.spaces["travel"] and after.spaces["travel"]
    if is_new_fee and side.mean(lambda turn: turn.fee * (turn.space == "travel")) >= 2:
        return fault("setback-fee")
    return None
