"""Importing this registers `MarcoPolo-v0`: one seat against bots. See docs/programmers/environments.md."""

from typing import Any

from marcopolo._extras import needs_extra
from marcopolo.envs import VERSION

with needs_extra("envs", "The Gymnasium environment"):
    import gymnasium

    from marcopolo.envs._single import MarcoPolo as _MarcoPolo  # noqa: F401

__all__: list[str] = []


class _Options(dict[str, Any]):
    """Lets `make_vec` take `wrappers` and `vector_kwargs`, which it refuses to pass to a vector entry point.

    It first asks the registered options for the mode and for these two, with its arguments as the defaults.
    Here they are kept under other names, and so reach `make_vector` after all.
    """

    _is_for_entry_point = False

    def pop(self, key: str, *default: Any) -> Any:
        value = super().pop(key, *default)
        if key == "vectorization_mode":
            self._is_for_entry_point = getattr(value, "value", value) in (None, "vector_entry_point")
        elif key in ("wrappers", "vector_kwargs") and value and self._is_for_entry_point:
            self[f"sync_{key}"] = value
            return ()
        return value


gymnasium.register(
    f"MarcoPolo-v{VERSION}",
    entry_point=f"{__name__}:_MarcoPolo",
    vector_entry_point="marcopolo.envs._vector:make_vector",
    kwargs=_Options(),
)
