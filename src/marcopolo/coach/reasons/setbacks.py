"""What a rival's turn took from the player."""

from marcopolo.answers.comparisons import Sentence
from marcopolo.bots.search.search import Search
from marcopolo.coach.reasons.accounts import SearchedTurn
from marcopolo.coach.reasons.futures import Side, aftermaths_of
from marcopolo.coach.reasons.sentences import fault
from marcopolo.story import components
from marcopolo.view import View


def setback(before: View, after: View, rival: int) -> Sentence | None:
    """What the rival's turn, which lies between these views of one seat, cost that seat."""
    assert before.seat
    if after.round != before.round:
        return None
    player = after.players[before.seat - 1]
    gone = [place for place in before.tiles if place not in after.tiles]
    gone += ["beijing"] * (len(after.beijing) > len(before.beijing))
    is_new_fee = bool(player.dice and not before.spaces["travel"] and after.spaces["travel"])
    aftermaths = aftermaths_of(Search(after), None) if gone or is_new_fee else []
    side = Side(SearchedTurn(player.seat, after.round, after=player), aftermaths)
    for place in gone:
        if side.share("post", place, by_next_round=True) >= 0.5:
            if place == "beijing":
                best, second = components.BEIJING_VP[len(before.beijing) :][:2]
                return fault("setback-beijing", rival=rival, n=best, m=second)
            return fault("setback-tile", rival=rival, place=place, bag=components.TILES[before.tiles[place]])
    if not player.dice:
        return None
    for place in player.posts:
        if any(after.spaces[card] != before.spaces[card] for card in after.cards.get(place, ())):
            return fault("setback-card", rival=rival, place=place)
    for name in before.offer:
        if name and name not in after.offer:
            cost = components.CONTRACTS[name]["cost"]
            if all(getattr(player, item) >= amount for item, amount in cost.items()):
                return fault("setback-contract", rival=rival, contracts=[name])
    if is_new_fee and side.mean(lambda turn: turn.fee * (turn.space == "travel")) >= 2:
        return fault("setback-fee", rival=rival)
    return None
