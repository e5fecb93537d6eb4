"""What a puzzle is about, from why its best turn beats the next."""

from collections.abc import Iterator

from marcopolo.answers.comparisons import Argument
from marcopolo.answers.puzzles import Theme
from marcopolo.coach.judging import Loss, explain
from marcopolo.move_kinds import kind_of
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story.trials import Trial

_AT_RIVALS_COST = 1 / 3  # of the lead
_BLOCKING = ("occupies", "hinders", "contract_first", "card_first", "place_first")
_TIMING = ("goes_first", "contract_first", "card_first", "place_first", "starts_next_round")
_DICE = ("more_dice", "better_dice", "black_die")
_CONTRACTS = ("takes_contract", "keeps_contract", "completes", "contracts", "most_contracts")


def themes_of(loss: Loss, samples: int) -> list[Theme]:
    """`loss` is that of the runner-up. Several may fit."""
    if loss.study.view.round == ROUNDS:
        return ["last_round"]
    return list(dict.fromkeys(_themes(loss, samples)))


def _themes(loss: Loss, samples: int) -> Iterator[Theme]:
    study = loss.study
    best, other = (Trial(study.view).then(turn.moves) for turn in (loss.better, loss.played))
    reasons = explain(loss, 1)["reasons"][:2]
    codes = {part["code"] for reason in reasons for part in (reason["cause"], reason["effect"]) if part}
    own_gain = loss.score - study.worth(loss.played, samples).score
    if own_gain <= (1 - _AT_RIVALS_COST) * loss.lead.points and codes.intersection(_BLOCKING):
        yield "blocking"
    if any(kind_of(move) in ("adjust", "purse") and move not in other.moves for move in best.moves):
        yield "dice"
    if codes.intersection(_TIMING):
        yield "timing"
    if (best.paid("toll") and best.paid("toll") != other.paid("toll")) or any(map(_pays_the_way, reasons)):
        yield "tolls"
    if codes.intersection(_CONTRACTS) and any(kind_of(move) in ("pick", "complete") for move in best.moves):
        yield "contracts"
    if codes.intersection(_DICE):
        yield "dice"


def _pays_the_way(reason: Argument) -> bool:
    """Camels or coins now, for a journey later."""
    cause, effect = reason["cause"], reason["effect"]
    if not cause or not effect or effect["code"] != "reaches":
        return False
    return (cause["code"] == "keeps" or cause["code"] == "gets") and "camel" in cause["bag"]
