/** Tables, their messages and refusals. The shapes are in src/marcopolo/answers; here is what the page adds. */
import type { Bot, RefusalBody, RefusalCode } from "./answers.generated";

export type {
  Bot,
  ClientMessage,
  Created,
  Joined,
  LinkNote,
  NewTable,
  Note,
  Presence,
  Replay,
  ReviewProgress,
  ServerInfo,
  ServerMessage,
  Sitter,
  Step,
  Summary,
  TableOptions,
  TableView,
  Update,
} from "./answers.generated";

/** "human": a seat whose token the maker gets. "open": kept for whoever has the invitation. */
export type SeatKind = "human" | "open" | Bot;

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
