import type { TableOptions } from "../../api/answers.generated";
import { isOffered } from "../../api/transport";
import { t } from "../../i18n/phrases";
import { limitLine } from "../clock/durations";

export const SWITCHES = ["goal_choice", "random_incomes", "hints"] as const;

/** A table's options, in a line. */
export function optionsText(table: TableOptions): string {
  const chosen = SWITCHES.filter((option) => table[option]).map((option) => t.options[option]());
  const draft = table.characters === "draft" ? [t.setup.drafted()] : [];
  const limit = table.turn_seconds ? [limitLine(table.turn_seconds)] : [];
  return [...[t.fees[table.fee](), ...draft, ...chosen].map((text) => `${text}.`), ...limit].join(" ");
}

export type SeatUse = "human" | "open" | "bot";

/** Who can be given a seat here. */
export const seatUses = (): SeatUse[] => (isOffered("company") ? ["human", "open", "bot"] : ["human", "bot"]);
