"""Why something cannot be done."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.basics import Bag


class PlainReason(TypedDict):
    code: Literal[
        "main_action_done",
        "main_action_first",  # for end
        "own_colour",
        "occupied",  # a card that has been used this round
        "khan_full",
        "row_empty",
        "no_town",
        "no_completed",
        "one_trade_only",
        "no_dice",
        "never_rolls",  # Raschid
        "already_bought",
        "no_black_dice",
    ]


class DiceReason(TypedDict):
    code: Literal["too_few_dice", "too_low"]
    """too_low: at the Khan, or for a place of the row."""
    needs: int


class FeeReason(TypedDict):
    code: Literal["fee"]
    fee: int
    """The lowest that these dice allow."""
    lacks: Bag


class LackReason(TypedDict):
    code: Literal["lacks", "no_step"]
    """
    lacks: for a contract, a bonus action, a step or the nearest trade. no_step: for the cheapest first step,
    after the fee.
    """
    lacks: Bag


class PostReason(TypedDict):
    code: Literal["no_post", "fresh_post"]
    city: str


Reason = TypeAliasType("Reason", PlainReason | DiceReason | FeeReason | LackReason | PostReason)


MisfitCode = TypeAliasType(
    "MisfitCode",
    Literal[
        "over",
        "no_move",  # the notation has no such move
        "roll_first",
        "other_roll",  # it is a roll, but not of the dice that wait
        "not_asked",  # it answers a question, and there is none
        "answer_first",
        "other_turn",
        "no_such_dice",
        "not_held",
        "not_in_row",
        "refused",  # for the `reason`
        "not_offered",
    ],
)


class Misfit(TypedDict):
    """Why a written move cannot be made."""

    seat: int
    move: str
    code: MisfitCode
    turn: int | None
    """Who has to move."""
    dice: list[str]
    """Those in that seat's hand, or the colours of those that it has to roll."""
    reason: NotRequired[Reason]
