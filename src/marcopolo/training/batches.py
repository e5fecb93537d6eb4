"""What goes to a worker, and what comes back."""

from typing import NamedTuple

from marcopolo.bots.evaluation.network import Floats, Network, Rows


class Order(NamedTuple):
    network: Network
    games: int
    key: int
    trace: float  # TD's λ
    rivalry: float
    post_bonus: float
    rich_share: float


class Played(NamedTuple):
    rows: Rows
    targets: Floats
    mean_score: float
