"""What a post, a contract or a city card brings the player, in words and roughly in points."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from marcopolo.answers.comparisons import Part
from marcopolo.coach.reasons.accounts import Account
from marcopolo.coach.reasons.futures import Contrast, Side
from marcopolo.coach.reasons.sentences import part
from marcopolo.coach.reasons.ways import way_to
from marcopolo.coach.reasons.worth import only, worth
from marcopolo.rules import data
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story import bags, components

_ONWARD = 2.0  # points: any post brings the next ones nearer


class Prize(NamedTuple):
    points: float
    words: Part


def best(prizes: Iterable[Prize], count: int) -> list[Part]:
    ranked = sorted(prizes, key=lambda prize: -prize.points)[:count]
    return [prize.words for prize in ranked if prize.points >= 0.4 * ranked[0].points]


def of_posts(contrast: Contrast, places: Sequence[str], had: Sequence[str]) -> list[Prize]:
    """Exactly what those posts bring if they are opened at once, by a player who has those in `had`."""
    view, share = contrast.view, 1 if contrast.view.round >= ROUNDS - 1 else 0.6
    found = [prize for place in places for prize in _of_place(contrast, place, view.round)]
    for place in places:
        if tile := components.TILES.get(view.tiles.get(place, "")):
            found.append(Prize(worth(tile, view.round), part("prize-tile", bag=tile)))
    if "beijing" in places:
        slot = components.BEIJING_VP[len(view.beijing)]
        found.append(Prize(slot * max(share, 0.7), part("prize-beijing", n=slot)))
    before, after = (components.goal_points(view.goals, each) for each in (had, [*had, *places]))
    if after > before:
        found.append(Prize((after - before) * share + 0.5, part("prize-goals", n=after - before)))
    left = contrast.player.posts_left - (len(had) - len(contrast.player.posts))
    # It is no prize where the worse turn places as many posts.
    first = max(len(had), len(contrast.theirs.after.posts)) + 1
    return [*found, *_of_many_posts(range(first, len(had) + 1 + min(len(places), left)), share)]


def of_later_posts(contrast: Contrast, places: Sequence[str], when: int) -> list[Prize]:
    """Without what a rival may take before round `when`."""
    view, better, had = contrast.view, contrast.better, contrast.ours.after.posts
    is_soon, found = when == view.round, list[Prize]()
    for place in places:
        # A card that the samples leave unused is no reason to go there.
        uses = [better.share("space", card, by_next_round=True) for card in contrast.cards.get(place, ())]
        found += [
            prize._replace(points=0.2) if uses and max(uses) < 0.3 else prize
            for prize in _of_place(contrast, place, when)
        ]
        if is_soon and place in view.tiles and not better.rival_who("post", place):
            tile = components.TILES[view.tiles[place]]
            found.append(Prize(worth(tile, when), part("prize-tile", bag=tile)))
    if "beijing" in places:
        slot = components.BEIJING_VP[len(view.beijing)]
        is_safe = len(view.beijing) == len(contrast.rivals) or (
            is_soon and not better.rival_who("post", "beijing")
        )
        words = part("prize-beijing", n=slot) if is_safe else part("prize-any-slot", n=len(places))
        found.append(Prize(0.7 * slot, words))
    gain = components.goal_points(view.goals, [*had, *places]) - components.goal_points(view.goals, had)
    if gain:
        found.append(Prize(max(gain, 4.0), part("prize-goals", n=gain) if gain > 2 else part("prize-goal")))
    ours, theirs = (
        len({*side.turn.after.posts, *side.usual("post", by_next_round=not is_soon)})
        for side in (better, contrast.worse)
    )
    new, fewer = (count - len(contrast.player.posts) for count in (ours, theirs))
    if is_soon and new > fewer > 0 and contrast.theirs.space == "travel":
        found.append(Prize(3.5 * (new - fewer), part("prize-more-posts", n=new, m=fewer)))
    # Only the places that are named may seem to bring the bonus.
    return [*found, *_of_many_posts(range(theirs + 1, min(ours, len({*had, *places})) + 1), 1.0)]


def _of_many_posts(placed: range, share: float) -> Iterator[Prize]:
    if bonus := sum(data.COMPONENTS["post_vp"].get(str(nth), 0) for nth in placed):
        yield Prize(bonus * share, part("prize-post", n=bonus, m=placed[-1]))


def _of_place(contrast: Contrast, place: str, when: int) -> Iterator[Prize]:
    rounds_left = ROUNDS - when
    if place in contrast.view.incomes:
        income = components.town_income(contrast.view, place)
        words = part("prize-income" if rounds_left else "prize", bag=income)
        points = worth(income, when) * (1 + 0.6 * rounds_left)
        yield Prize(points, part("prize-any-income") if "any_income" in income else words)
    if place in contrast.cards:
        uses = {
            card: contrast.better.share("space", card, by_next_round=True) for card in contrast.cards[place]
        }
        card = max(uses, key=lambda each: uses[each])
        yield Prize(0.3 + 0.3 * rounds_left + 2.5 * uses[card], _card_words(card))


def of_card(name: str) -> list[Part]:
    """The most that one use gives, if the die alone decides that."""
    card = data.COMPONENTS["cards"][name]
    return [part("prize-up-to", bag=card["by_die"][-1])] if "by_die" in card else []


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


def of_contracts(contrast: Contrast, names: Sequence[str], *, is_brief: bool) -> list[Prize]:
    reward = bags.total(components.CONTRACTS[name]["reward"] for name in names)
    odds = majority(contrast)
    # An empty supply gives no die.
    told = only(reward, "vp", "coin", "camel", *["black_die"] * bool(contrast.view.black_dice))
    told |= {} if any(each.by for each in contrast.ours.arrivals) else only(reward, "move")
    found = [Prize(worth(reward), part("prize", bag=only(told, "vp") if is_brief or odds >= 0.5 else told))]
    if odds >= 0.5:
        points = data.COMPONENTS["final_scoring"]["most_contracts_vp"]
        found.append(Prize(min(points * odds, worth(reward)), part("prize-most-contracts", n=points)))
    return found


def free_step(contrast: Contrast, contract: str, turns: Sequence[Account]) -> list[Part]:
    """That of a contract's reward, with the place where these turns mostly take it."""
    if not (reward := only(components.CONTRACTS[contract]["reward"], "move")):
        return []
    places = Counter(
        each.place for turn in turns for each in turn.arrivals if each.by and each.by.id == contract
    )
    for place, count in places.most_common(1):
        if 2 * count >= len(turns) and place not in contrast.ours.after.posts:
            return [part("prize-step", place=place, n=way_to(contrast.ours.after, place).steps)]
    return [part("prize", bag=reward)]


def worth_of_post(contrast: Contrast, place: str) -> float:
    if place in contrast.player.posts:
        return 0.0
    prizes = of_posts(contrast, [place], contrast.player.posts)
    return sum(prize.points for prize in prizes) + _ONWARD * (not contrast.is_last_round)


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
