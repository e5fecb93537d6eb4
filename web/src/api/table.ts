/** The JSON of every route and WebSocket message. `client.ts` and `live.ts` speak it. */
import type { Review } from "./coach";
import type { Event, Options, Position, Seat } from "./story";

// Making a table

export type Bot = "random" | "novice" | "merchant" | "explorer" | "master";

/** "human": a seat whose token the maker gets. "open": kept for whoever has the invitation. */
export type SeatKind = "human" | "open" | Bot;

export interface TableOptions {
  characters: "random" | "first" | "draft" | string[];
  fee: "opponent" | "bank";
  goal_choice: boolean;
  random_incomes: boolean;
  /** Left out of a new table: on for one person, off for several. */
  hints: boolean;
}

export interface NewTable extends Partial<TableOptions> {
  /** 2 to 4. The game starts once no seat is open. The first person is the host. */
  seats: SeatKind[];
  /** By seat, "" for none. Made one line and cut to 40 characters. */
  names?: string[];
  /** Go on from this record, which fixes the deal and the rules, instead of dealing. */
  record?: string;
  /** With `record`: keep only its first `at` moves. */
  at?: number;
}

export interface Created {
  id: string;
  /** By seat; null for bots and open seats. */
  tokens: (string | null)[];
  /** Null without open seats. */
  invitation: string | null;
}

export interface Joined {
  seat: Seat;
  token: string;
}

// A table

export interface Sitter {
  seat: Seat;
  /** "" for none. */
  name: string;
  /** A person's seat stays "human" while a bot plays it for them. */
  kind: "human" | "open" | "bot";
  /** Who plays it, if no person does. */
  bot: Bot | null;
}

/** For the log: a seat changed hands after so many `moves`. `by` is the seat itself, or the host. */
export interface Note {
  moves: number;
  seat: Seat;
  /** Null when the person took their seat back. */
  bot: Bot | null;
  by: Seat;
}

/** A table as the bearer of a token sees it, or a spectator without one. */
export interface TableView {
  id: string;
  /** Grows with every change, undo included. Send it back with a move. */
  version: number;
  /** Who acts. Null at the end, and while seats are open. */
  seat: Seat | null;
  /** Empty unless the viewer acts. */
  legal: string[];
  over: boolean;
  /** The viewer. Null for a spectator. */
  you: Seat | null;
  /** Seats are still open: show the invitation, not the board. */
  waiting: boolean;
  host: Seat | null;
  seats: Sitter[];
  settings: TableOptions;
  /** Whoever made it from a record may know the deal. */
  from_record: boolean;
  /** The number of moves so far, rolls included. */
  moves: number;
  position: Position;
  /** Null unless the viewer acts. */
  options: Options | null;
  /** What the viewer may do now. `study` is the record, the viewer, the review and playing on. */
  can: { undo: boolean; restart: boolean; hint: boolean; study: boolean };
  notes: Note[];
  /** The table that somebody made to play again. The same tokens open it. */
  rematch: string | null;
}

/** One move of the game, rolls included. */
export interface Step {
  /** From 1, as in the record. */
  number: number;
  seat: Seat;
  /** Just "keep" for goals that the viewer may not see. */
  move: string;
  events: Event[];
  /** It was the only option, and was made for the player. */
  forced?: true;
  /** After the move. Always there in a replay, and for the last 150 steps of a catch-up. */
  position?: Position;
}

/** What has happened since a version: keep the first `keep` steps that you have, then add `steps`. */
export interface Update {
  table: TableView;
  /** Lower than what you have after an undo. 0 with the whole log. */
  keep: number;
  steps: Step[];
  /** Only with the whole log, whose steps have no positions: what happened before move 1. */
  opening?: Event[];
}

/** For the home page. */
export interface Summary {
  id: string;
  /** The seats of the tokens that were shown. */
  yours: Seat[];
  seats: (Sitter & { character: string | null; score: number })[]; // the track, or the final total
  settings: TableOptions;
  waiting: boolean;
  over: boolean;
  round: number;
  seat: Seat | null;
  winners: Seat[];
  rematch: string | null;
  /** Seconds since 1970. */
  created: number;
  updated: number;
}

// Studying

/** A game to study: a table's, or an uploaded record's. Both ids are fit for links. */
export interface Study {
  kind: "tables" | "records";
  id: string;
}

export interface Replay {
  /** As a writer spells it: to download, or to start a table from. */
  record: string;
  /** By seat, "" for none. */
  names: string[];
  /** By seat; all null for an uploaded record. */
  bots: (Bot | null)[];
  notes: Note[];
  /** Before move 1. Every position is a spectator's, but with everybody's goals and full scores. */
  start: Position;
  opening: Event[];
  steps: (Step & { position: Position })[];
}

export interface ReviewProgress {
  done: number;
  /** 0 until the work has begun. */
  total: number;
  review: Review | null;
}

// The server

export interface ServerInfo {
  /** What invitations should start with, such as "http://192.168.1.20:1271". Null: the page's own origin. */
  address: string | null;
  /** Only this computer can open the links. */
  loopback: boolean;
  /** The ladder, weakest first. */
  bots: Bot[];
}

export interface Presence {
  seat: Seat;
  connected: boolean;
  /** Gone so long that the host may hand the seat to a bot. */
  long_gone: boolean;
}

/** The page's first message on /api/tables/{id}/live. With several tokens, the view follows the turn. */
export type ClientMessage = { type: "hello"; tokens: string[]; since: number | null } | { type: "ping" };

export type ServerMessage =
  | ({ type: "update" } & Update)
  | { type: "presence"; seats: Presence[] } // the people's seats
  | { type: "pong" }
  | ({ type: "error" } & Refusal); // the connection then closes

/** The body of every refusal. `message` is English, for programmers; the page words `code`. */
export interface Refusal {
  code: ErrorCode;
  message: string;
  /** With "bad_record": the reader's own `RecordError`. */
  record?: { line: number | null; cause: string; code: string; detail: string };
  /** With 429: seconds to wait. */
  retry_after?: number;
}

export type ErrorCode =
  | "offline" // made by the client: no answer came
  | "bad_request" // 400, 405, 422
  | "no_token" // 401
  | "bad_token" // 403: the link is not one of this table's
  | "not_your_turn" // 403
  | "not_allowed" // 403: not the host, or the player has not been gone for long
  | "game_running" // 403: closed until the game is over
  | "hints_off" // 403
  | "wrong_origin" // 403: the host name or the origin
  | "not_found" // 404: no such table or record, or it was deleted
  | "stale" // 409: the table has moved on
  | "not_started" // 409: seats are open
  | "table_full" // 409: no open seat, or not that one
  | "cannot_undo" // 409
  | "too_large" // 413
  | "illegal_move" // 422
  | "bad_record" // 422
  | "too_many_requests" // 429
  | "too_many_tables" // 429
  | "too_many_connections" // 429
  | "too_much_thinking" // 429: bots, hints and reviews
  | "damaged_table" // 500
  | "server_error" // 500
  | "coach_failed" // 503
  | "storage_failed"; // 503: a full disk or a lost database. Nothing was changed.
