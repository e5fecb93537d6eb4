/** What `marcopolo.coach` tells the page. A review is also what `marcopolo review --json` prints. */
import type { Bag, Event, Reveal, Seat } from "./story";

/** A fact that speaks for a plan. */
export type Fact =
  | { code: "completes"; contract: string; vp: number }
  | { code: "reaches_goal"; place: string }
  | { code: "reaches_beijing"; vp: number }
  | { code: "opens_income"; place: string; bag: Bag }
  | { code: "opens_cards"; place: string; cards: string[] }
  | { code: "takes_tile"; place: string; bag: Bag }
  | { code: "nears_goal"; place: string; steps: number } // steps still to go
  | { code: "enables"; contract: string } // it can now be paid for
  | { code: "supplies"; contract: string; bag: Bag } // part of what it lacked
  | { code: "takes_contract"; contract: string; vp: number }
  | { code: "scores"; vp: number } // from cards, towns and posts
  | { code: "gains"; bag: Bag }
  | { code: "extra_die" }
  | { code: "rerolls"; die: string }
  | { code: "starts_next_round" }
  | { code: "chooses"; character: string }
  | { code: "keeps"; goals: string[]; most_vp: number }
  | { code: "saves" }; // nothing more is worth its price

/** The rest of a turn, up to `end` or to the first roll or draw. */
export interface Line {
  moves: string[];
  /** What they do, as in a preview. */
  events: Event[];
  reveals: Reveal | null;
  /** The player's expected final score. */
  score: number;
  /** The weightiest first: one to three. */
  facts: Fact[];
}

export interface Hint {
  /** Best first. `behind` is the points lost against the first, counting the effect on rivals. */
  plans: (Line & { behind: number })[];
}

export interface Review {
  turns: ReviewedTurn[];
  players: ReviewedPlayer[];
  /** Each seat's expected final score after so many `moves`. At the end, the real scores. */
  chart: { moves: number; round: number; scores: number[] }[];
}

export interface ReviewedTurn {
  seat: Seat;
  round: number;
  /** The number of its first move, from 1: the turn starts from the position after `move - 1` moves. */
  move: number;
  /** All its moves, rolls included, and what they did. */
  played: string[];
  events: Event[];
  /** Points lost against the best turn, on what the player knew. 0 when within the noise. */
  loss: number;
  verdict: "best" | "inaccuracy" | "mistake" | "blunder";
  /** Playable from the turn's start. Empty if the turn was best. */
  better: string[];
  /** The same, with its events and reasons. */
  better_line: Line | null;
}

export interface ReviewedPlayer {
  seat: Seat;
  character: string | null;
  /** "" for none. */
  name: string;
  /** Play: the sum of the losses, and their mean over the turns. */
  loss: number;
  mean_loss: number;
  /** Luck: points that the player's own rolls and draws gave, against average ones. May be below 0. */
  luck: { dice: number; draws: number };
  /** Up to three indexes into `turns`, costliest first. */
  costliest: number[];
}
