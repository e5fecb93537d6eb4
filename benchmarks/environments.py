"""Steps a second of the PettingZoo environment, beside PettingZoo's own connect_four.

    uv run --group peers --extra envs python benchmarks/environments.py

Both run the usual loop with masked random actions. They are timed in CPU time, in turns, and the best
turn of each is kept.
"""

import os
import time

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from pettingzoo.classic.connect_four import connect_four

from marcopolo.envs import pettingzoo

TURNS, SECONDS = 5, 0.6


def steps_a_second(env) -> float:
    start, steps, games = time.process_time(), 0, 0
    while time.process_time() - start < SECONDS:
        games += 1
        env.reset(seed=games)
        for agent in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            mask = observation["action_mask"]
            env.step(None if terminated or truncated else env.action_space(agent).sample(mask))
            steps += 1
    return steps / (time.process_time() - start)


def main() -> None:
    envs = {"connect_four_v3": connect_four.env()}
    envs |= {f"Marco Polo, {players} players": pettingzoo.env(players) for players in (2, 3, 4)}
    turns = [{name: steps_a_second(env) for name, env in envs.items()} for _ in range(TURNS)]
    best = {name: max(turn[name] for turn in turns) for name in envs}
    print("| Environment | Steps a second | Ratio |\n|---|--:|--:|")
    for name, rate in best.items():
        print(f"| {name} | {rate:,.0f} | {rate / best['connect_four_v3']:.2f} |")


if __name__ == "__main__":
    main()
