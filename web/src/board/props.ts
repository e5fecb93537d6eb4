/** The boundary between a screen and the board, which only draws and asks. */

import type { ComponentChildren } from "preact";
import type { Happening, Hint, Options, Plan, Position, Preview } from "../api/answers.generated";

/** Names a decision: any text for its game, and any for its place in that game. */
export interface Moment {
  game: string;
  at: string;
}

export interface BoardActions {
  /** Makes all the moves or none. Never rejects: on false, the player has been told why. */
  play(moves: string[]): Promise<boolean>;
  /** Null if it failed, or if the game has moved on meanwhile. */
  preview(moves: string[]): Promise<Preview | null>;
  /** Hears of the moves that the player seems about to make. */
  foresee?: (moves: string[]) => void;
  /** The moves have been made on a real table, so a finger plays them at once, and nothing warns of them. */
  isRecording?: boolean;
  /** As `play`, and then ends the turn unless the game asks for more. Left out where that takes its own click. */
  playAndEnd?: (moves: string[]) => Promise<boolean>;
  /** Each of these is left out while it is not possible. */
  undo?: () => void;
  restartTurn?: () => void;
  /** Further back than `restartTurn` goes. */
  takeBack?: () => void;
  hint?: () => Promise<Hint | null>;
  /** The same hint, later, with its plans and reasons. It fails in silence. */
  explainedHint?: () => Promise<Hint | null>;
  /** Where the options leave legal moves out, as the guide's do: what to say of a thing that is closed. */
  restriction?: () => string;
}

export interface BoardProps {
  /** Drawn from the side of `position.viewer`; a spectator's mat is that of `matSeat`. */
  position: Position;
  matSeat: number;
  /**
   * What led here from the position shown before, to animate. The session hands over others' moves one at
   * a time, at the player's speed. Empty after an undo or a jump.
   */
  events: Happening[];
  /** Null unless this screen decides now. A new object means a new decision: drop any proposal. */
  options: Options | null;
  /** Under this name, a move that is half put together is kept over a reload. */
  moment?: Moment;
  /** Left out for a read-only board. */
  actions?: BoardActions;
  /** Several people share the screen: goals show only while their owner asks. */
  hideGoals?: boolean;
  /** The move that the viewer tells of. A phone's tab and map go to where it was made. */
  told?: Happening[];
  /** A turn to point out on the board, such as the review's better one. */
  marked?: Happening[];
  /** A plan to draw on the map. */
  plan?: Plan;
  /** Takes the log's place beside the table. A phone gives it a tab with this name, which opens as `calls` grows. */
  panel?: { name: string; content: ComponentChildren; calls?: number };
  /** Two square buttons, rules and menu, for the corner beside the rounds. A phone shows only the menu. */
  menu: ComponentChildren;
  /** Fills the box that it is given: under the opponents, or in a phone's Players tab. */
  log: ComponentChildren;
  /** The sentence of the step on show: another's, or one that was made for the player. */
  latest?: ComponentChildren;
  /** Goes to the end of the steps that wait to be shown. Left out when none do. */
  skip?: () => void;
  /** A card that stays in sight, such as the guide's: above the log, or just above a phone's dock. */
  aside?: ComponentChildren;
  /** Replaces what the prompt bar says and its buttons: dice to set, or the end of the game. */
  prompt?: ComponentChildren;
}
