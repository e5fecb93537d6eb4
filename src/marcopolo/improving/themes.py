"""What a puzzle is about, from why its best turn beats the tempting one."""

from collections.abc import Iterator

from marcopolo.answers.puzzles import Theme
from marcopolo.coach.judging import Loss
from marcopolo.coach.reasons import explain
from marcopolo.move_kinds import kind_of
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story.trials import Trial

_AT_RIVALS_COST = 1 / 3  # of the lead
_RACES = {
    "fault-contract-race",
    "fault-last-khan",
    "fault-card-race",
    "fault-tile-race",
    "fault-beijing-race",
    "fault-khan-race",
}
_BLOCKING = {*_RACES, "idea-denies-contract", "idea-fee-on-travel"}
_TIMING = {*_RACES, "fault-fee-later", "fault-last-black-die", "idea-starts-next-round"}
_KINDS: dict[str, Theme] = {"travel": "travel", "contracts": "contracts", "cards": "cards", "dice": "dice"}


def themes_of(loss: Loss) -> list[Theme]:
    """`loss` is that of the tempting turn. Several may fit."""
    if loss.search.view.round == ROUNDS:
        return ["last_round"]
    return list(dict.fromkeys(_themes(loss)))


def _themes(loss: Loss) -> Iterator[Theme]:
    search = loss.search
    best, other = (Trial(search.view).then(turn.moves) for turn in (loss.better, loss.played))
    why = explain(search, loss.better, loss.played)
    phrases = {reason["phrase"] for reason in why.reasons}
    if not phrases:
        return  # a puzzle must be able to say why
    if loss.lead.score <= (1 - _AT_RIVALS_COST) * loss.lead.points and phrases & _BLOCKING:
        yield "blocking"
    if any(kind_of(move) in ("adjust", "purse") and move not in other.moves for move in best.moves):
        yield "dice"
    if phrases & _TIMING:
        yield "timing"
    is_short = any(each["phrase"] == "for-tolls" for each in why.reasons[0]["parts"].get("target", ()))
    if (best.paid("toll") and best.paid("toll") != other.paid("toll")) or is_short:
        yield "tolls"
    if why.kind in _KINDS:
        yield _KINDS[why.kind]
