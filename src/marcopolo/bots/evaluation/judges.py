"""Makes the network's judge. NumPy is only imported then, since the other bots do without it."""

import os

from marcopolo.bots.evaluation.judge import Judge

RIVALRY = 1.0  # what a lone rival's point counts against one's own

Weights = str | os.PathLike[str] | None


def network_judge(weights: Weights = None, rivalry: float = RIVALRY) -> Judge:
    from marcopolo.bots.evaluation import network
    from marcopolo.bots.evaluation.network_judge import NetworkJudge

    return NetworkJudge(network.load(weights), rivalry)
