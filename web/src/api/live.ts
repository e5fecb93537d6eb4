/** A table, kept up to date: over a WebSocket, and by polling whenever none gets through. */

import { batch, signal } from "@preact/signals";
import { pause } from "../browser/pause";
import type {
  Happening,
  Hint,
  News,
  Presence,
  Preview,
  ServerMessage,
  Step,
  Tutored,
  Update,
} from "./answers.generated";
import { call, insist } from "./client";
import { ApiError, isRefusal, isUnanswered } from "./request";
import { jittered, KeptSocket } from "./socket";
import type { ErrorCode, TableView } from "./table";
import { tablePath } from "./tables";
import { transport } from "./transport";
import { playersKey } from "./visit";

/** How long the socket has for its first update, or for that of a move, before the page asks. */
const ECHO_MS = 1_000;
const POLL_MS = { bot: 300, person: 1_000, hidden: 5_000, offline: 2_000 };
const POLL_PATIENCE_MS = 15_000;
const FOR_GOOD: ErrorCode[] = ["not_found", "damaged_table", "wrong_origin", "bad_request", "round_running"];
/** After these, a change may have been made all the same. "stale" answers one that arrived twice. */
const UNSURE: ErrorCode[] = ["offline", "stale", "storage_failed", "server_error"];

/** The connection went while a change was on its way, or the change before it failed. The table shows how it stands. */
export class Interrupted extends Error {}

/** How the table is sure to look after a play or an undo that is on its way, and how many moves it will count. */
export interface Ahead extends Pick<Preview, "position" | "options" | "events" | "moves"> {
  count: number;
}

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Whether the table is sure to look like this once the moves are made. It is not if they reveal something,
 * pass the turn on, or lead to a question with one answer, which the server then gives.
 */
const isCertain = ({ reveals, position, options }: Preview, table: TableView) =>
  !reveals &&
  position.to_move === table.you &&
  position.phase === table.position.phase &&
  position.round === table.position.round &&
  options.moves.length > (position.pending.length ? 1 : 0);

export class LiveTable {
  /** The latest view; null until the first. On a shared screen `you` follows the turn. */
  readonly table = signal<TableView | null>(null);
  /** The whole log, without positions, and what came before its first step. */
  readonly steps = signal<Step[]>([]);
  readonly opening = signal<Happening[]>([]);
  readonly presence = signal<Presence[]>([]);
  /** "offline": neither the socket nor polling gets through. */
  readonly status = signal<"connecting" | "online" | "offline">("connecting");
  /** Why the table cannot be opened. No more is tried after that. */
  readonly failure = signal<ApiError | null>(null);
  /** It goes once the table shows the change, or the change has failed. */
  readonly ahead = signal<Ahead | null>(null);

  private readonly listeners = new Set<(update: Update) => void>();
  private readonly closing = new AbortController();
  private readonly socket: KeptSocket;
  private pollTimer = 0;
  private key?: string;
  /** Those of the present decision, by their moves. */
  private previews = new Map<string, Preview>();
  /** The table before each of the latest plays that can be undone, as far back as this page has seen them. */
  private undoable: TableView[] = [];
  /** The end of the change that is ahead. */
  private landing?: Promise<unknown>;

  constructor(readonly id: string) {
    this.socket = new KeptSocket(`${tablePath(id)}/live`, {
      hello: () => ({ type: "hello", ...this.following }),
      receive: (message) => this.receive(message),
      lost: () => this.poll(),
    });
    const hurry = () => this.socket.works || this.poll();
    addEventListener("online", hurry, { signal: this.closing.signal });
    addEventListener("offline", () => this.socket.lose(), { signal: this.closing.signal });
    document.addEventListener("visibilitychange", hurry, { signal: this.closing.signal });
    void playersKey().then((key) => {
      this.key = key;
      this.reconnect();
    });
  }

  /** Hear of each update once and in order, after the signals have changed. Returns how to stop. */
  listen(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Commit moves whole or not at all. Choices with one option that follow are made too, but never `end`. */
  async play(moves: string[]): Promise<void> {
    await this.landed();
    const [table, preview] = [this.table.peek(), this.previews.get(moves.join())];
    const made = this.change("moves", { moves, forced: true }, (before) => {
      const first = this.steps.peek()[before.moves];
      // Once a shared screen has passed on, the goals of a `keep` are left out.
      return first?.seat === before.you && (first.move === moves[0] || first.events[0]?.type === "keep");
    });
    if (!table || !preview || !isCertain(preview, table)) return made;
    return this.showAhead({ ...preview, count: table.moves + preview.moves.length }, made);
  }
  undo = () => this.undoTo("choice");
  restartTurn = () => this.undoTo("turn");
  /** The latest turn, past rolls too: all of it, or what came after so many moves. */
  takeBack = async (moves?: number) => {
    await this.landed();
    return this.change("take-back", { moves }, this.wentBack);
  };
  tutor = async (above: number) => (await this.ask<Tutored>("tutor", { above })).remark;
  preview = async (moves: string[], terms = {}) => {
    await this.landed();
    const { previews } = this;
    const preview = previews.get(moves.join()) ?? (await this.ask<Preview>("preview", { moves, ...terms }));
    previews.set(moves.join(), preview);
    return preview;
  };
  /** Gets a move's preview beforehand, so that `play` can show it at once. It fails in silence. */
  foresee = (moves: string[]) => {
    // A change of seats makes a new version, and leaves the preview true.
    if (transport.showsAhead) this.preview(moves, { version: null }).catch(() => {});
  };
  hint = (plans = false) => this.ask<Hint>("hint", { plans });

  close(): void {
    this.closing.abort();
    this.socket.close();
    clearTimeout(this.pollTimer);
  }

  /** What the server needs to tell this page just what it lacks. */
  private get following() {
    return { key: this.key ?? "", since: this.version, yours: this.table.peek()?.yours ?? [] };
  }

  private get version() {
    return this.table.peek()?.version ?? null;
  }

  /** What the player does after a change that is ahead waits for it, and is dropped if the table turns out otherwise. */
  async landed(): Promise<void> {
    const ahead = this.ahead.peek();
    if (!ahead) return;
    await this.landing;
    if (this.table.peek()?.options !== ahead.options) throw new Interrupted();
  }

  private request(route: string, body: object): Parameters<typeof call> {
    const { you, version } = this.table.peek() ?? {};
    return ["POST", `${tablePath(this.id)}/${route}`, { version, ...body }, { seat: you ?? "any" }];
  }

  private async ask<T>(route: string, body: object): Promise<T> {
    await this.landed();
    return call<T>(...this.request(route, body));
  }

  private async showAhead(ahead: Ahead, made: Promise<void>): Promise<void> {
    if (!transport.showsAhead || this.status.peek() !== "online") return made;
    // The request leaves first, since drawing takes a while.
    await playersKey();
    this.ahead.value = ahead;
    this.landing = made
      .catch(() => {})
      .then(() => {
        if (this.ahead.peek() === ahead) this.ahead.value = null;
      });
    return made;
  }

  private async undoTo(to: "choice" | "turn"): Promise<void> {
    await this.landed();
    if (!this.table.peek()?.can.undo) return;
    const earlier = to === "choice" ? this.undoable.at(-1) : this.undoable.find(({ can }) => !can.undo);
    const made = this.change("undo", { to }, this.wentBack);
    if (!earlier?.options) return made;
    const { position, options, moves: count } = earlier;
    // As a copy, it is a new decision.
    return this.showAhead({ position, options: { ...options }, events: [], moves: [], count }, made);
  }

  private wentBack = (before: TableView) => this.steps.peek().length < before.moves;

  /** Resolves once `table` shows the change, whatever becomes of the answer. */
  private async change(route: string, body: object, shows: (before: TableView) => boolean): Promise<void> {
    const [before, wasOnline] = [this.table.peek(), this.status.peek() === "online"];
    const made = () => before !== null && shows(before);
    const send = async () => {
      try {
        const { version } = await insist<TableView>(...this.request(route, body));
        const reached = () => (this.version ?? -1) >= version;
        if (this.socket.works && !reached()) await pause(ECHO_MS);
        if (!reached()) await this.catchUp();
      } catch (error) {
        if (isRefusal(error, ...UNSURE) && !made()) await this.catchUp();
        if (made()) return;
        throw isUnanswered(error) && wasOnline && this.status.peek() === "offline"
          ? new Interrupted()
          : error;
      }
    };
    let stop = () => {};
    await new Promise<void>((resolve, reject) => {
      stop = this.listen(() => made() && resolve());
      send().then(resolve, reject);
    }).finally(() => stop());
  }

  /** Ask, and give up a socket that has kept something back or may have died with the request. */
  private catchUp(): Promise<void> {
    if (this.socket.works) this.reconnect();
    return this.poll();
  }

  private reconnect(): void {
    if (this.closing.signal.aborted) return;
    this.pollIn(ECHO_MS);
    this.socket.open();
  }

  private pollIn(ms: number): void {
    clearTimeout(this.pollTimer);
    this.pollTimer = setTimeout(() => this.socket.works || this.poll(), ms);
  }

  /** Ask what is new, and go on doing so until the socket works. */
  private async poll(): Promise<void> {
    clearTimeout(this.pollTimer);
    const since = this.version;
    const body = { ...this.following, you: this.table.peek()?.you };
    const news = await call<News>("POST", `${tablePath(this.id)}/poll`, body, {
      patience: POLL_PATIENCE_MS,
    }).catch((error: ApiError) => error);
    this.key = await playersKey();
    if (this.closing.signal.aborted) return;
    if (news instanceof ApiError) {
      if (this.socket.works || this.failsForGood(news)) return;
      this.status.value = "offline";
      return this.pollIn(jittered(POLL_MS.offline) + (news.refusal.retry_after ?? 0) * 1000);
    }
    if (this.status.peek() === "offline") this.reconnect();
    this.status.value = "online";
    // A whole log may go back in time, as when a server was restored, so a late one must not count.
    if (news.update && (!news.update.opening || this.version === since)) this.apply(news.update);
    if (this.socket.works) return;
    if (!isSame(news.presence, this.presence.peek())) this.presence.value = news.presence;
    const table = this.table.peek();
    const botActs = table?.seats.some(({ seat, bot }) => bot && seat === table.seat);
    this.pollIn(POLL_MS[document.hidden ? "hidden" : botActs ? "bot" : "person"]);
  }

  private receive(message: ServerMessage): void {
    if (message.type === "update") {
      this.status.value = "online";
      this.apply(message);
    } else if (message.type === "presence") {
      this.presence.value = message.seats;
    } else if (message.type === "error") {
      this.failsForGood(new ApiError(message));
    }
  }

  private failsForGood(error: ApiError): boolean {
    if (!FOR_GOOD.includes(error.code)) return false;
    this.failure.value = error;
    this.close();
    return true;
  }

  /** The socket and a poll may both bring an update. One from an earlier version also fits a later one. */
  private apply(update: Update): void {
    const { opening, held = { yours: [], is_maker: false } } = update;
    const [before, ahead, table] = [this.table.peek(), this.ahead.peek(), { ...update.table, ...held }];
    const known = before?.version ?? -1;
    if (opening ? table.version === known && isSame(table.yours, before?.yours) : table.version <= known)
      return;
    // A decision that stands stays the same object, and so does the move that is being put together.
    const stands = before?.moves === update.keep && update.steps.length === 0 && before.you === table.you;
    if (stands && before.options && table.options) table.options = before.options;
    if (!stands) this.previews = new Map();
    if (!stands && ahead && isSame([ahead.position, ahead.options], [table.position, table.options]))
      [table.position, table.options] = [ahead.position, ahead.options];
    // Where versions were skipped, one play cannot be told from the next.
    const seen = before && table.version === known + 1 ? [...this.undoable, before] : [];
    this.undoable = table.can.undo ? seen.filter(({ moves }) => moves < table.moves) : [];
    // The server leaves out the last step's position, which is the table's.
    const last = opening ? undefined : update.steps.at(-1);
    if (last) last.position = table.position;
    const steps = update.steps.map(({ position: _, ...step }) => step);
    batch(() => {
      if (opening) this.opening.value = opening;
      this.steps.value = [...this.steps.peek().slice(0, update.keep), ...steps];
      this.table.value = table;
      if (!stands) this.ahead.value = null;
      for (const listener of this.listeners) listener(update);
    });
  }
}
