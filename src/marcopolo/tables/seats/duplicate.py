"""What a duplicate round's tables share beside their deal. Stored as JSON, so fields may only be added."""

from pydantic import BaseModel, Field

from marcopolo.hosting.tokens import Mint


class Duplicate(BaseModel, frozen=True):
    secret: str = Field(repr=False)
    tables: tuple[str, ...]

    def opening_dice(self, game_round: int, seat: int, count: int) -> list[int]:
        """The same at every table, whatever was played there. Those seen tell nothing of those to come."""
        number = int(Mint(self.secret).id("dice", game_round, seat), 16)
        return [number // 6**nth % 6 + 1 for nth in range(count)]
