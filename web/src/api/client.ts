/** The routes, as functions. Tokens come from the wallet and go into it. Each may throw an `ApiError`. */
import type { TableTokens } from "./answers.generated";
import type { Review, ReviewedTurn } from "./coach";
import type {
  Created,
  ErrorCode,
  NewTable,
  Refusal,
  Replay,
  ReviewProgress,
  ServerInfo,
  StoredGame,
  Summary,
} from "./table";
import { keep, keysOf, settle, tokenOf, wallet } from "./wallet";

const PATIENCE_MS = 45_000;
const VISIT_PATIENCE_MS = 10_000;
const REVIEW_POLL_MS = 400;
const TABLES_A_REQUEST = 200;

export class ApiError extends Error {
  readonly code: ErrorCode;

  constructor(readonly refusal: Refusal) {
    super(refusal.message);
    this.code = refusal.code;
  }
}

export const isUnanswered = (error: unknown) => error instanceof ApiError && error.code === "offline";

async function send<T>(
  method: string,
  path: string,
  token?: string,
  body?: unknown,
  patience = PATIENCE_MS,
  once?: string,
): Promise<T> {
  // Only with this header does the server look at the cookie that holds the player's key.
  const headers = new Headers({ "Marcopolo-Player": "1" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (once) headers.set("Idempotency-Key", once);
  const raw = body instanceof Blob;
  if (body !== undefined) headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  const response = await fetch(`/api/${path}`, {
    method,
    headers,
    body: raw ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(patience),
  }).catch(() => null);
  // An answer may break off, and a proxy's own page is no answer of ours.
  const answer = response?.status === 204 ? null : await response?.json().catch(() => undefined);
  if (response?.ok && answer !== undefined) return answer;
  throw new ApiError(answer?.code ? answer : { code: "offline", message: "the server did not answer" });
}

let visit: Promise<unknown> | null = null;

/** The page's first request gets the player's key, or renews it, so that no two requests each make one. */
export async function call<T>(...request: Parameters<typeof send>): Promise<T> {
  visit ??= send("POST", "player", undefined, undefined, VISIT_PATIENCE_MS).catch(() => {
    visit = null;
  });
  await visit;
  return send<T>(...request);
}

/** For a request that is safe to repeat: if it or its answer is lost on the way, it is sent once more. */
export async function insist<T>(request: () => Promise<T>): Promise<T> {
  const start = Date.now();
  return request().catch((error) => {
    if (!isUnanswered(error) || Date.now() - start >= PATIENCE_MS) throw error;
    return request();
  });
}

/** The keys of the requests that are not known to have succeeded. */
const unanswered = new Map<string, string>();

/** For a POST that makes something. However often it is sent or pressed until it succeeds, it makes one. */
export async function make<T>(path: string, token?: string, body?: object): Promise<T> {
  const request = JSON.stringify([path, token, body]);
  // There is no randomUUID without HTTPS.
  const once = unanswered.get(request) ?? crypto.getRandomValues(new Uint32Array(5)).join("-");
  unanswered.set(request, once);
  const made = await insist(() => call<T>("POST", path, token, body, PATIENCE_MS, once));
  unanswered.delete(request);
  return made;
}

export const tablePath = (id: string) => `tables/${encodeURIComponent(id)}`;

export const serverInfo = () => call<ServerInfo>("GET", "server");

// Tables

/** Returns the table's id. */
export async function createTable(table: NewTable): Promise<string> {
  const { id, tokens, invitation, stop_token } = await make<Created>("tables", undefined, table);
  settle(id, [], tokens);
  if (invitation) keep(id, { invitation });
  if (stop_token) keep(id, { stop: stop_token });
  return id;
}

/** Bring the wallet up to date: tokens that have stopped working go, and the key brings those that it lacks. */
export async function claimSeats(id: string, shown = Object.values(keysOf(id).tokens)): Promise<void> {
  const claimed = await insist(() =>
    call<TableTokens>("POST", `${tablePath(id)}/claim`, undefined, { tokens: shown }),
  );
  settle(id, shown, claimed.tokens);
}

/** The player's tables, latest first. Those of the wallet's tokens become the player's on the way. */
export async function myTables(): Promise<Summary[]> {
  const held = Object.entries(wallet.peek()).map(([id, keys]) => ({
    id,
    tokens: Object.values(keys.tokens),
  }));
  const found = new Map<string, Summary>();
  do {
    const tables = held.splice(0, TABLES_A_REQUEST);
    for (const table of await call<Summary[]>("POST", "player/tables", undefined, { tables }))
      found.set(table.id, table);
  } while (held.length);
  return [...found.values()].sort((a, b) => b.updated - a.updated);
}

/**
 * `marcopolo` opens the page at /#/owner/KEY. The key gives back every table made on this computer,
 * whatever became of the browser's storage.
 */
export async function recoverTables(key: string): Promise<void> {
  const known = Object.keys(wallet.peek());
  const tables = await call<TableTokens[]>("POST", "recovery", key, { known });
  for (const { id, tokens } of tables) settle(id, [], tokens);
}

// Studying

const gamePath = ({ kind, id }: StoredGame) => `${kind}/${encodeURIComponent(id)}`;
const gameToken = ({ kind, id }: StoredGame) => (kind === "tables" ? tokenOf(id) : undefined);

export async function getReplay(stored: StoredGame): Promise<Replay> {
  if (stored.kind === "tables") await claimSeats(stored.id);
  return call<Replay>("GET", `${gamePath(stored)}/replay`, gameToken(stored));
}

/** Takes up to half a minute. Null if `signal` aborts first. */
export async function getReview(
  stored: StoredGame,
  onProgress: (judged: { turns: ReviewedTurn[]; total: number }) => void,
  signal?: AbortSignal,
): Promise<Review | null> {
  let turns: ReviewedTurn[] = [];
  while (!signal?.aborted) {
    const progress = await insist(() =>
      call<ReviewProgress>("POST", `${gamePath(stored)}/review?known=${turns.length}`, gameToken(stored)),
    );
    if (progress.review) return progress.review;
    turns = [...turns, ...progress.turns];
    onProgress({ turns, total: progress.total });
    await new Promise((resume) => setTimeout(resume, REVIEW_POLL_MS));
  }
  return null;
}
