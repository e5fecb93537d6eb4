"""What the PettingZoo, Gymnasium and OpenSpiel environments share. See docs/programmers/environments.md.

This module needs no extra, so a bot can use it to play a policy that was learnt in one of them.
"""

from marcopolo.envs._encoder import action_mask, observe
from marcopolo.envs._layout import LAYOUT, VERSION

__all__ = ["LAYOUT", "VERSION", "action_mask", "observe"]
