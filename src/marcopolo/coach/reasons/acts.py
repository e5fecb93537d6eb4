"""What the worse turn does, as the clause with which a fault begins."""

from marcopolo.answers.comparisons import Part, Sentence
from marcopolo.coach.reasons.futures import MOST, Contrast, DeedKind
from marcopolo.coach.reasons.sentences import dice_words, fault, is_whole, part
from marcopolo.coach.reasons.steps import space_words, thrown_away
from marcopolo.coach.reasons.worth import only, worth
from marcopolo.rules.entries import Bag
from marcopolo.story import bags
from marcopolo.story.components import CONTRACTS

_DEAR_TOLL = 7  # coins


def act_of(contrast: Contrast) -> Part:
    """What sets it apart from the better turn, with any post or contract that it gains."""
    ours, turn, done = contrast.ours, contrast.theirs, contrast.only_theirs("complete")
    is_own = not contrast.is_same_action
    fee = {"coin": turn.fee} if turn.fee >= ours.fee + 2 else {}
    picks = turn.named("pick") if is_own else []
    gain = turn.wares if is_own and turn.space not in ("contracts", "travel") else {}
    place = contrast.city_of(turn.card) if turn.card else ""
    price, toll, pursed = turn.paid("trade"), turn.paid("toll"), turn.dice_of("purse")
    wordings = [
        (turn.space == "travel" and is_own, part("act-travels", places=turn.posts)),
        (turn.space == "travel" and is_own, part("act-no-post", bag=turn.paid("fee", "fare", "toll"))),
        (
            toll.get("coin", 0) >= _DEAR_TOLL,
            part("act-pays-way", bag=toll, places=contrast.only_theirs("post")),
        ),
        (
            turn.space == "gold" and not done,
            part("act-gets", {"spent": [part("some-dice", n=len(turn.dice))]}, bag=gain),
        ),
        (done, part("act-completes-and-steps", contracts=done, places=contrast.only_theirs("post"))),
        (True, part("act-steps", places=contrast.only_theirs("post"))),
        (turn.space == "khan" and is_own, part("act-khan-and-completes", contracts=done)),
        (set(done) & set(picks), part("act-picks-and-completes", contracts=done)),
        (len(gain) <= 2, part("act-takes-and-completes", bag=gain, contracts=done)),
        (True, part("act-completes", contracts=done)),
        (True, part("act-swaps", {"given": thrown_away(contrast, turn)}, contracts=picks)),
        (True, part("act-pays-for-contracts", bag=fee, contracts=picks)),
        (True, part("act-picks", contracts=picks)),
        (len(gain) + len(price) <= 3, part("act-trades-for", place=place, bag=price, other=gain)),
        (place and len(gain) <= 2 and not price, part("act-uses-card-for", place=place, bag=gain)),
        (place and is_own, part("act-uses-card", place=place)),
        (True, part("act-pays-for", bag=fee, other=gain)),
        (turn.dice[1:], part("act-gets", {"spent": [part("some-dice", n=len(turn.dice))]}, bag=gain)),
        (True, part("act-takes", bag=gain)),
        (not ours.dice_of("reroll"), part("act-rerolls", dice=turn.dice_of("reroll")[:1])),
        (not (ours.buys_die and turn.space), part("act-buys", bag=turn.paid("black_die"))),
        (not ours.dice_of("adjust"), part("act-adjusts", bag=turn.paid("adjust"))),
        (pursed != ours.dice_of("purse"), part("act-purse", {"spent": dice_words(contrast.player, pursed)})),
        (
            turn.dice and turn.dice != ours.dice,
            part("act-places", {"spent": dice_words(contrast.player, turn.dice)}),
        ),
        (True, part("act-takes", bag=bags.less(turn.gained(), ours.gained()))),
    ]
    fitting = (words for fits, words in wordings if fits and is_whole(words))
    act = next(fitting, part("act-ends" if turn.is_closed else "act-goes-on"))
    is_untold = turn.fee >= ours.fee + 3 and not act["phrase"].startswith(("act-pays-for", "act-no-post"))
    return part("act-with-fee", {"act": [act]}, bag=fee) if is_untold else act


def needs_more(contrast: Contrast, item: str) -> Sentence:
    """For a worse turn that gains something else."""
    return fault("fault-needs-other", {"act": [act_of(contrast)]}, space="coins" if item == "coin" else item)


def card_for_less(contrast: Contrast) -> Sentence:
    """For a worse turn that takes a card's one use of the round, and gets little from it."""
    turn = contrast.theirs
    place = contrast.city_of(turn.card or "")
    if turn.trades:
        return fault("fault-card-for-less", place=place, n=turn.trades)
    return fault("fault-card-for-little", place=place, bag=turn.proceeds)


def can_wait(contrast: Contrast) -> bool:
    """After the better turn, the round mostly has room for all that the worse one does."""
    better, turn = contrast.better, contrast.theirs
    if not turn.space or turn.space == contrast.ours.space or (turn.space == "travel" and not turn.posts):
        return False
    kinds: tuple[DeedKind, ...] = ("pick", "complete", "post")
    shares = [better.share(kind, name) for kind in kinds for name in contrast.only_theirs(kind)]
    if turn.space == "khan":  # for the same good
        shares.append(better.mean(lambda later: later.wares == turn.wares))
    return min([better.share("space", turn.space), *shares]) >= MOST


def unhurried(contrast: Contrast) -> Part:
    """The act, for a fault that says what is more urgent."""
    act = act_of(contrast)
    return part("act-could-wait", {"act": [act]}) if can_wait(contrast) else act


def spending(contrast: Contrast, lacking: Bag) -> Part | None:
    """What the worse turn pays and the better one does not, if that is most of what it then lacks."""
    ours, turn = contrast.ours, contrast.theirs
    found: list[tuple[Bag, Part]] = []
    for name in contrast.only_theirs("complete"):
        spent = only(CONTRACTS[name]["cost"], *lacking)
        net = bags.less(spent, bags.total(gain.bag for gain in turn.gains if gain.source.id == name))
        if name in contrast.in_sight:
            found.append((net, part("act-pays-contract", bag=spent, contracts=[name])))
    payments = {
        "black_die": part("act-buys", bag=turn.paid("black_die")),
        "reroll": part("act-rerolls", dice=turn.dice_of("reroll")[:1]),
        "adjust": part("act-adjusts", bag=turn.paid("adjust")),
        "fee": part("act-pays-fee", {"where": space_words(contrast, turn.space or "")}, bag=turn.paid("fee")),
    }
    if places := contrast.only_theirs("post"):
        payments["toll"] = part("act-pays-way", bag=turn.paid("toll"), places=places)
    if turn.card:
        place = contrast.city_of(turn.card)
        payments["trade"] = part("act-trades", bag=only(turn.paid("trade"), *lacking), place=place)
    for why, words in payments.items():
        # A die that the better turn buys last of all takes nothing from what comes before it.
        is_sooner = why == "black_die" and ours.space and not turn.space
        spent = bags.less(only(turn.paid(why), *lacking), {} if is_sooner else ours.paid(why))
        found.append((spent, words))
    spent, words = max(found, key=lambda each: worth(each[0]))
    return words if worth(bags.less(lacking, spent)) < 0.3 * worth(lacking) and is_whole(words) else None


def briefly(sentence: Sentence) -> Sentence:
    """A fault without what the worse turn gains, or that it could wait."""
    acts = sentence["parts"].get("act", [])
    if acts and acts[0]["phrase"] in ("act-for", "act-could-wait"):
        return {**sentence, "parts": {**sentence["parts"], "act": acts[0]["parts"]["act"]}}
    return sentence
