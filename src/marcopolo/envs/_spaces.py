"""What the PettingZoo and Gymnasium environments share."""

from typing import Any

import numpy as np
from gymnasium import spaces

from marcopolo.envs._layout import HIGH, LOW


def observation_space() -> spaces.Space[Any]:
    return spaces.Box(LOW, HIGH, dtype=np.float32)
