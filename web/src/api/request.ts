/** One request through the transport, and the error that it ends in if it fails. */
import type { Seat } from "./answers.generated";
import type { ErrorCode, Refusal } from "./table";
import { transport } from "./transport";

export const PATIENCE_MS = 45_000;

export class ApiError extends Error {
  readonly code: ErrorCode;

  constructor(readonly refusal: Refusal) {
    super(refusal.message);
    this.code = refusal.code;
  }
}

export const isRefusal = (error: unknown, ...codes: ErrorCode[]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.code);

export const isUnanswered = (error: unknown) => isRefusal(error, "offline");

/** For `catch`, where these refusals mean that there is nothing left to do. */
export const unless =
  (...codes: ErrorCode[]) =>
  (error: unknown): null => {
    if (isRefusal(error, ...codes)) return null;
    throw error;
  };

export interface Manner {
  /** The player's key, for when the browser leaves its cookie out. */
  key?: string;
  /** Which of the key's seats acts, at the table that the path names. With "any", it may hold none. */
  seat?: Seat | "any";
  /** The secret of a link that has been followed. */
  secret?: string;
  /** The same in each repeat of a request that makes something. */
  once?: string;
  patience?: number;
  /** The answer is a file, and is given as a `Blob`. */
  isFile?: boolean;
}

export async function send<T>(method: string, path: string, body?: object, manner: Manner = {}): Promise<T> {
  const { key, seat, secret, once, patience = PATIENCE_MS, isFile } = manner;
  // Only with this header does the server look at the cookie that holds the player's key.
  const headers: Record<string, string> = { "Marcopolo-Player": key ?? "1" };
  if (seat) headers["Marcopolo-Seat"] = String(seat);
  if (secret) headers.Authorization = `Bearer ${secret}`;
  if (once) headers["Idempotency-Key"] = once;
  const raw = body instanceof Blob;
  if (body) headers["Content-Type"] = raw ? "application/octet-stream" : "application/json";
  const signal = AbortSignal.timeout(patience);
  const response = await transport
    .request({ method, path, headers, body: raw ? body : JSON.stringify(body), signal })
    .catch(() => null);
  // An answer may break off, and a proxy's own page is no answer of ours.
  const reading = isFile && response?.ok ? "blob" : "json";
  const answer = response?.status === 204 ? null : await response?.[reading]().catch(() => undefined);
  if (response?.ok && answer !== undefined) return answer;
  throw new ApiError(answer?.code ? answer : { code: "offline", message: "the server did not answer" });
}
