/** The table that the set-up form describes. */

import type { Bot, NewTable, TableOptions } from "../../api/answers.generated";
import { remembered } from "../../browser/storage";
import type { SeatUse } from "../../parts/seating/options";

export const DEALINGS = ["random", "first", "draft", "chosen"] as const;
export const FIRST_GAME = ["raschid", "matteo", "berke", "mercator"];

export interface PlannedSeat {
  kind: SeatUse;
  name: string;
  bot: Bot;
  /** Counts only if the characters are "chosen". */
  character: string;
}

export interface TablePlan extends Pick<TableOptions, "fee" | "goal_choice" | "random_incomes"> {
  players: number;
  /** Always four, so that a seat put away comes back as it was. */
  seats: PlannedSeat[];
  dealing: (typeof DEALINGS)[number];
  /** Until the player says, hints are on for one person and off for several. */
  hints?: boolean;
  /** Seats are drawn by lot unless the player says no, since the first wins more often. */
  draw_order?: boolean;
  /** Counts only for several people. */
  turn_seconds?: number;
}

const FIRST_PLAN: TablePlan = {
  players: 3,
  seats: FIRST_GAME.map((character, index) => ({
    kind: index ? "bot" : "human",
    name: "",
    bot: "merchant",
    character,
  })),
  dealing: "random",
  fee: "opponent",
  goal_choice: false,
  random_incomes: false,
};

/** The form opens as it was last left. */
export const lastPlan = remembered("plan", FIRST_PLAN, (value) => (value as TablePlan)?.seats?.length === 4);

export const seatsIn = (plan: TablePlan) => plan.seats.slice(0, plan.players);

export const isForSeveral = (plan: TablePlan) =>
  seatsIn(plan).filter(({ kind }) => kind !== "bot").length > 1;

/** A seat that takes another's character gives it its own. */
export function withSeat(plan: TablePlan, index: number, change: Partial<PlannedSeat>): TablePlan {
  const character = plan.seats[index]?.character ?? "";
  const seats = plan.seats.map((seat, at) =>
    at === index
      ? { ...seat, ...change }
      : seat.character === change.character
        ? { ...seat, character }
        : seat,
  );
  return { ...plan, seats };
}

export function tableOf(plan: TablePlan): NewTable & TableOptions & { draw_order: boolean } {
  const { fee, goal_choice, random_incomes, dealing } = plan;
  const seats = seatsIn(plan);
  return {
    seats: seats.map(({ kind, bot }) => (kind === "bot" ? bot : kind)),
    names: seats.map(({ kind, name }) => (kind === "human" ? name : "")),
    characters: dealing === "chosen" ? seats.map(({ character }) => character) : dealing,
    fee,
    goal_choice,
    random_incomes,
    turn_seconds: isForSeveral(plan) ? plan.turn_seconds : undefined,
    draw_order: plan.draw_order ?? true,
    hints: plan.hints ?? seats.filter(({ kind }) => kind !== "bot").length === 1,
  };
}
