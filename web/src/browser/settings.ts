/** The player's preferences. Each is a signal: read or assign `.value`. */
import { remembered } from "./storage";

/** How long each step of somebody else's turn stays on show, in milliseconds. */
export const STEP_MS = { slow: 1600, normal: 850, fast: 300, instant: 0 } as const;
export type Speed = keyof typeof STEP_MS;

/** The losses above which the tutor can be asked to speak: a review's mistake, and its blunder. */
export const TUTOR_POINTS = [3, 6] as const;

export const settings = {
  speed: remembered<Speed>("speed", "normal", (value) => Object.hasOwn(STEP_MS, String(value))),
  /** End the turn unasked when only purse, reroll and adjust remain. */
  skipEnd: remembered("skipEnd", false),
  /** Against bots, be warned before ending a poor turn. */
  tutor: remembered("tutor", false),
  tutorAbove: remembered<number>("tutorAbove", TUTOR_POINTS[0], (value) =>
    TUTOR_POINTS.some((n) => n === value),
  ),
  /** The name last given for a seat. */
  name: remembered("name", ""),
  sound: remembered("sound", false),
  notify: remembered("notify", false),
  /** Be told of a turn with the page closed. */
  push: remembered("push", false),
};
