"""Steps a second of the native vector environment, beside Gymnasium's SyncVectorEnv.

    python benchmarks/vector.py [GAMES AT ONCE...]

Two random opponents, and masked random actions. Both sides draw them in the same way, and that is timed
too. They are timed in CPU time, in turns, and the best turn of each is kept.
"""

import sys
import time

import gymnasium

import marcopolo.envs.gymnasium  # noqa: F401

TURNS, SECONDS = 5, 0.3
MODES = ("sync", "vector_entry_point")


def steps_a_second(envs, actions) -> tuple[float, float]:
    """With the drawing of actions, and without. Every game is played to its end at least once."""
    _, info = envs.reset(seed=1)
    start, drawing, steps = time.process_time(), 0.0, 0
    while (now := time.process_time()) - start < SECONDS or steps < 150 * envs.num_envs:
        chosen = actions.sample(mask=info["action_mask"])
        drawing += time.process_time() - now
        *_, info = envs.step(chosen)
        steps += envs.num_envs
    return steps / (now - start), steps / (now - start - drawing)


def main() -> None:
    print("| Games at once | `SyncVectorEnv` | Native | Ratio | Ratio of `step` alone |")
    print("|--:|--:|--:|--:|--:|")
    for count in map(int, sys.argv[1:] or (16, 64, 256)):
        pair = [gymnasium.make_vec("MarcoPolo-v0", count, mode, opponents=["random"] * 2) for mode in MODES]
        turns = [[steps_a_second(envs, pair[1].action_space) for envs in pair] for _ in range(TURNS)]
        (sync, sync_alone), (native, alone) = (max(side) for side in zip(*turns, strict=True))
        print(f"| {count} | {sync:,.0f} | {native:,.0f} | {native / sync:.1f} | {alone / sync_alone:.1f} |")


if __name__ == "__main__":
    main()
