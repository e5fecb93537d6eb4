"""Steps a second of the native vector environment, beside Gymnasium's SyncVectorEnv.

    python benchmarks/vector.py [GAMES AT ONCE...]

Two random opponents, and masked random actions. Drawing them is timed too: first with the native
environment's quick sampler for both sides, then with each side's own `action_space`. They are timed in CPU
time, in turns, and the best turn of each is kept.
"""

import sys
import time

import gymnasium

import marcopolo.envs.gymnasium  # noqa: F401

TURNS, SECONDS = 5, 0.3
MODES = ("sync", "vector_entry_point")


def steps_a_second(envs, sample) -> tuple[float, float]:
    """With the drawing of actions, and without. Every game is played to its end at least once."""
    _, info = envs.reset(seed=1)
    start, drawing, steps = time.process_time(), 0.0, 0
    while (now := time.process_time()) - start < SECONDS or steps < 150 * envs.num_envs:
        chosen = sample(info["action_mask"])
        drawing += time.process_time() - now
        *_, info = envs.step(chosen)
        steps += envs.num_envs
    return steps / (now - start), steps / (now - start - drawing)


def main() -> None:
    print(
        "| Games at once | `SyncVectorEnv` | Native | Ratio | Of `step` alone | Each with its own sampler |"
    )
    print("|--:|--:|--:|--:|--:|--:|")
    for count in map(int, sys.argv[1:] or (16, 64, 256)):
        slow, fast = (
            gymnasium.make_vec("MarcoPolo-v0", count, mode, opponents=["random"] * 2) for mode in MODES
        )
        sides = [
            (slow, fast.action_space.sample),
            (fast, fast.action_space.sample),
            (slow, lambda masks, space=slow.action_space: space.sample(tuple(masks))),
        ]
        turns = [[steps_a_second(*side) for side in sides] for _ in range(TURNS)]
        (sync, sync_alone), (native, alone), (stock, _) = (max(side) for side in zip(*turns, strict=True))
        ratios = f"{native / sync:.1f} | {alone / sync_alone:.1f} | {native / stock:.1f}"
        print(f"| {count} | {sync:,.0f} | {native:,.0f} | {ratios} |")


if __name__ == "__main__":
    main()
