"""What a post, a contract or a city card brings the player, in words and roughly in points."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from marcopolo.answers.comparisons import Part
from marcopolo.coach.reasons.accounts import Account
from marcopolo.coach.reasons.futures import Contrast, Side
from marcopolo.coach.reasons.sentences import part
from marcopolo.coach.reasons.ways import way_to, ways_from
from marcopolo.coach.reasons.worth import only, worth
from marcopolo.rules import data
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story import bags, components

_ONWARD = 2.0  # points: any post brings the next ones nearer
_MOST_TOLD = 2


class Prize(NamedTuple):
    points: float
    words: Part


def told(prizes: Iterable[Prize]) -> list[Part]:
    """The weightiest first, but a contract's reward before the majority that it claims."""
    ranked = sorted(prizes, key=lambda prize: -prize.points)[:_MOST_TOLD]
    words = [prize.words for prize in ranked if prize.points >= 0.25 * ranked[0].points]
    return sorted(words, key=lambda each: each["phrase"] == "prize-most-contracts")


def of_posts(contrast: Contrast, places: Sequence[str], when: int, had: Sequence[str]) -> list[Prize]:
    """Of posts that are opened in round `when`, by a player who has those in `had`."""
    view, share = contrast.view, 1 if when >= ROUNDS - 1 else 0.6
    found = [prize for place in places for prize in _of_place(contrast, place, when)]
    before, after = (components.goal_points(view.goals, each) for each in (had, [*had, *places]))
    if after > before:
        found.append(Prize((after - before) * share + 0.5, part("prize-goals", n=after - before)))
    left = contrast.player.posts_left - (len(had) - len(contrast.player.posts))
    placed = range(len(had) + 1, len(had) + 1 + min(len(places), left))
    bonus = sum(data.COMPONENTS["post_vp"].get(str(nth), 0) for nth in placed)
    # It is no prize where the worse turn places as many posts.
    if bonus and len(contrast.theirs.after.posts) < len(had) + len(places):
        found.append(Prize(bonus * share, part("prize-post", n=bonus, m=placed[-1])))
    return found


def _of_place(contrast: Contrast, place: str, when: int) -> Iterator[Prize]:
    view, better, rounds_left = contrast.view, contrast.better, ROUNDS - when
    if place in view.incomes:
        income = components.town_income(view, place)
        words = part("prize-income", bag=income, n=rounds_left + 1) if rounds_left else None
        yield Prize(worth(income, when) * (1 + 0.6 * rounds_left), words or part("prize", bag=income))
    is_second = place not in contrast.theirs.posts and bool(better.rival_who("post", place))
    if place in view.tiles and not is_second:
        tile = components.TILES[view.tiles[place]]
        yield Prize(worth(tile, when), part("prize-tile", bag=tile))
    if place in contrast.cards:
        uses = {card: better.share("space", card, by_next_round=True) for card in contrast.cards[place]}
        card = max(uses, key=lambda each: uses[each])
        yield Prize(0.3 + 0.3 * rounds_left + 2.5 * uses[card], _card_words(card))
    if place == "beijing":
        slot = components.BEIJING_VP[min(len(view.beijing) + is_second, len(view.players) - 1)]
        yield Prize(slot * (1 if when == ROUNDS else 0.7), part("prize-beijing", n=slot))
        if contrast.is_last_round and fmean(aftermath.sheet["goods"] for aftermath in better.aftermaths) >= 2:
            yield Prize(2.0, part("prize-goods"))


def _card_words(name: str) -> Part:
    card = data.COMPONENTS["cards"][name]
    if "trades" in card:
        trade = max(card["trades"], key=lambda each: worth(each["get"]) - worth(each["pay"]))
        return part("prize-trading-card", bag=trade["pay"], other=trade["get"])
    if "by_die" in card:
        return part("prize-giving-card", bag=card["by_die"][-1])
    return part(
        "prize-card-by-posts" if card["per"] == "post" else "prize-card-by-contracts", bag=card["get"]
    )


def of_the_road(contrast: Contrast, place: str, had: Sequence[str]) -> list[Prize]:
    """Where the post leads: a town, a goal or Beijing that it brings within a short journey."""
    view, player = contrast.view, contrast.player
    ways, goals = ways_from(place, player.character), components.goal_places(view.goals)
    found = []
    for end in dict.fromkeys([*goals, "beijing", *view.incomes]):
        if end not in (*had, place) and ways[end].steps < min(3, way_to(player, end).steps):
            share = contrast.better.share("post", end, by_next_round=True)
            if end in view.incomes and end not in goals:
                words = part("prize-towards-town", place=end, bag=components.town_income(view, end))
            else:
                words = part("prize-towards-goal" if end in goals else "prize-towards", place=end)
            found += [Prize(0.6 + 0.9 * share, words)] * (share >= 0.5 or end in goals)
    return [] if contrast.is_last_round else sorted(found, key=lambda prize: -prize.points)[:1]


def worth_of_post(contrast: Contrast, place: str) -> float:
    prizes = of_posts(contrast, [place], contrast.view.round, contrast.player.posts)
    return sum(prize.points for prize in prizes) + _ONWARD * (not contrast.is_last_round)


def of_contracts(contrast: Contrast, names: Sequence[str], turn: Account) -> list[Prize]:
    reward = bags.total(components.CONTRACTS[name]["reward"] for name in names)
    # A free step that opens a post is told as a step of the plan, and an empty supply gives no die.
    untold = ["move"] * any(by and by.id in names for _, by, _ in turn.arrivals)
    untold += ["black_die"] * (not contrast.view.black_dice and turn.round == contrast.view.round)
    reward = bags.less(reward, only(reward, *untold))
    found = [Prize(worth(reward), part("prize", bag=reward))]
    if (odds := majority(contrast)) >= 0.5:
        points = data.COMPONENTS["final_scoring"]["most_contracts_vp"]
        found.append(Prize(0.6 * points * odds, part("prize-most-contracts", n=points)))
    return found


def worth_of_contract(contrast: Contrast, name: str) -> float:
    reward = components.CONTRACTS[name]["reward"]
    extras = worth(bags.less(reward, only(reward, "vp")), contrast.view.round)
    return 0.6 * extras + (0.8 * reward["vp"] if contrast.is_last_round else 1.5 + 0.45 * reward["vp"])


def majority(contrast: Contrast) -> float:
    """How much likelier the better turn is to end with the most contracts."""

    def share(side: Side) -> float:
        return fmean(aftermath.sheet["contracts"] > 0 for aftermath in side.aftermaths)

    return share(contrast.better) - share(contrast.worse) if contrast.is_last_round else 0.0


def profit_at_card(turn: Account) -> float:
    if not turn.card:
        return 0.0
    return worth(turn.proceeds, turn.round) - 0.7 * worth(turn.paid("trade"), turn.round)
