/** What the page adds to the server's own types for tables and refusals. */
import type { Held, RefusalBody, RefusalCode, TableView as SeatView } from "./answers.generated";

/** A table as this screen has it: one seat's view, and all that the player's key holds there. */
export type TableView = SeatView & Held;

/** A game to study: a table's, an uploaded record's or an analysis. Each id is fit for links. */
export interface StoredGame {
  kind: "tables" | "records" | "analyses";
  id: string;
}

/** "offline" is made by the client: no answer came. */
export type ErrorCode = RefusalCode | "offline";

export interface Refusal extends Omit<RefusalBody, "code"> {
  code: ErrorCode;
}
