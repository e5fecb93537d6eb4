/** Tables, their messages and refusals. The shapes are in src/marcopolo/answers; here is what the page adds. */
import type { Bot, Held, RefusalBody, RefusalCode, TableView as SeatView } from "./answers.generated";

export type {
  Bot,
  ClientMessage,
  LinkNoteView as LinkNote,
  NewTable,
  NoteView as Note,
  Presence,
  Replay,
  ReviewProgress,
  ServerInfo,
  ServerMessage,
  SitterView as Sitter,
  Step,
  Summary,
  TableOptions,
  Update,
} from "./answers.generated";

/** A table as this screen has it: one seat's view, and all that the player's key holds there. */
export type TableView = SeatView & Held;

/** "human": a seat that the maker gets. "open": kept for whoever has the invitation. */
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
