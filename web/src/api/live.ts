/** A table, kept up to date: it reconnects by itself, and catches up on what it missed. */
import { batch, signal } from "@preact/signals";
import { ApiError, call, tablePath } from "./client";
import type { Hint } from "./coach";
import type { Event, Preview } from "./story";
import type { ClientMessage, ErrorCode, Presence, ServerMessage, Step, TableView, Update } from "./table";
import { keep, keysOf, tokenOf } from "./wallet";

const PING_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4_000;
/** How long a move waits for its own update before asking for it. */
const ECHO_MS = 1_000;
const FOR_GOOD: ErrorCode[] = ["not_found", "bad_token", "damaged_table", "wrong_origin", "bad_request"];

export class LiveTable {
  /** The latest view; null until the first. On a shared screen `you` follows the turn. */
  readonly table = signal<TableView | null>(null);
  /** The whole log, without positions, and what came before its first step. */
  readonly steps = signal<Step[]>([]);
  readonly opening = signal<Event[]>([]);
  readonly presence = signal<Presence[]>([]);
  readonly status = signal<"connecting" | "online" | "offline">("connecting");
  /** Why the table cannot be opened. No more is tried after that. */
  readonly failure = signal<ApiError | null>(null);

  private readonly listeners = new Set<(update: Update) => void>();
  private readonly closing = new AbortController();
  private socket: WebSocket | null = null;
  private timer = 0;
  private retry = FIRST_RETRY_MS;
  private heard = false;

  constructor(readonly id: string) {
    const hurry = () => this.status.peek() === "offline" && this.connect();
    addEventListener("online", hurry, { signal: this.closing.signal });
    addEventListener("offline", () => this.lose(), { signal: this.closing.signal });
    document.addEventListener("visibilitychange", hurry, { signal: this.closing.signal });
    this.connect();
  }

  /** Hear of each update once and in order, after the signals have changed. Returns how to stop. */
  listen(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Commit moves whole or not at all. Choices with one option that follow are made too, but never `end`. */
  play = (moves: string[]) => this.change("moves", { moves, forced: true });
  undo = () => this.change("undo", { to: "choice" });
  restartTurn = () => this.change("undo", { to: "turn" });
  preview = (moves: string[]) => this.ask<Preview>("preview", { moves });
  hint = () => this.ask<Hint>("hint", {});

  close(): void {
    this.closing.abort();
    this.hangUp();
  }

  private get token() {
    return tokenOf(this.id, this.table.peek()?.you);
  }

  private ask<T>(route: string, body: object): Promise<T> {
    const version = this.table.peek()?.version;
    return call<T>("POST", `${tablePath(this.id)}/${route}`, this.token, { ...body, version });
  }

  /** Resolves once `table` shows the change. */
  private async change(route: string, body: object): Promise<void> {
    try {
      const { version } = await this.ask<TableView>(route, body);
      if (!(await this.reaches(version))) await this.catchUp();
    } catch (error) {
      if (error instanceof ApiError && error.code === "stale") await this.catchUp();
      throw error;
    }
  }

  private reaches(version: number): Promise<boolean> {
    const reached = () => (this.table.peek()?.version ?? -1) >= version;
    if (reached() || this.status.peek() !== "online") return Promise.resolve(reached());
    return new Promise((resolve) => {
      const settle = () => {
        clearTimeout(timer);
        stop();
        resolve(reached());
      };
      const timer = setTimeout(settle, ECHO_MS);
      const stop = this.listen(() => reached() && settle());
    });
  }

  /** The way round a silent socket. */
  private async catchUp(): Promise<void> {
    const since = this.table.peek()?.version;
    const path = `${tablePath(this.id)}/steps?since=${since}`;
    const update = await call<Update>("GET", path, this.token).catch(() => null);
    if (!update || this.table.peek()?.version !== since || update.table.version === since) return;
    this.apply(update);
    this.connect();
  }

  private connect(): void {
    const since = this.table.peek()?.version ?? null;
    this.hangUp();
    if (this.closing.signal.aborted) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/${tablePath(this.id)}/live`);
    const say = (message: ClientMessage) => socket.send(JSON.stringify(message));
    socket.onopen = () => say({ type: "hello", tokens: Object.values(keysOf(this.id).tokens), since });
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.lose();
    this.socket = socket;
    // A connection that dies on the way says nothing, so it is asked.
    this.heard = false;
    this.timer = setInterval(() => {
      if (!this.heard) return this.lose();
      this.heard = false;
      say({ type: "ping" });
    }, PING_MS);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private lose(): void {
    this.hangUp();
    this.status.value = "offline";
    // Spread out, so that a restarted server does not get everybody at once.
    this.timer = setTimeout(() => this.connect(), this.retry * (0.5 + Math.random()));
    this.retry = Math.min(this.retry * 2, LAST_RETRY_MS);
  }

  private receive(message: ServerMessage): void {
    this.heard = true;
    if (message.type === "update") {
      this.retry = FIRST_RETRY_MS;
      this.status.value = "online";
      this.apply(message);
    } else if (message.type === "presence") {
      this.presence.value = message.seats;
    } else if (message.type === "error" && FOR_GOOD.includes(message.code)) {
      this.failure.value = new ApiError(message);
      this.close();
    }
  }

  private apply(update: Update): void {
    const { table, opening } = update;
    if (!opening && table.version === this.table.peek()?.version) return;
    if (table.rematch && table.you) keep(table.rematch, { tokens: keysOf(this.id).tokens });
    const steps = update.steps.map(({ position: _, ...step }) => step);
    batch(() => {
      if (opening) this.opening.value = opening;
      this.steps.value = [...this.steps.peek().slice(0, update.keep), ...steps];
      this.table.value = table;
    });
    for (const listener of this.listeners) listener(update);
  }
}
