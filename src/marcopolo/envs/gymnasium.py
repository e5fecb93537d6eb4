"""Importing this registers `MarcoPolo-v0`: one seat against bots. See docs/environments.md."""

from marcopolo._extras import needs_extra
from marcopolo.envs import VERSION

with needs_extra("envs", "The Gymnasium environment"):
    import gymnasium

    from marcopolo.envs._single import MarcoPolo as _MarcoPolo  # noqa: F401

__all__: list[str] = []

gymnasium.register(
    f"MarcoPolo-v{VERSION}",
    entry_point=f"{__name__}:_MarcoPolo",
    vector_entry_point="marcopolo.envs._vector:MarcoPoloVector",
)
