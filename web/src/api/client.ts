/** The three ways to ask the app as the player. Each may throw an `ApiError`. */
import type { ServerInfo } from "./answers.generated";
import { isUnanswered, type Manner, PATIENCE_MS, send } from "./request";
import { playersKey } from "./visit";

/** Sends it once. */
export async function call<T>(method: string, path: string, body?: object, manner?: Manner): Promise<T> {
  return send<T>(method, path, body, { ...manner, key: await playersKey() });
}

/** For a request that is safe to repeat: if it or its answer is lost on the way, it is sent once more. */
export function insist<T>(...request: Parameters<typeof call>): Promise<T> {
  const start = performance.now();
  return call<T>(...request).catch((error) => {
    if (!isUnanswered(error) || performance.now() - start >= PATIENCE_MS) throw error;
    return call<T>(...request);
  });
}

/** The keys of the requests that are not known to have succeeded. */
const unanswered = new Map<string, string>();

/** For a POST that makes something. However often it is sent or pressed until it succeeds, it makes one. */
export async function make<T>(path: string, body?: object, manner?: Manner): Promise<T> {
  const request = JSON.stringify([path, body, manner]);
  // There is no randomUUID without HTTPS.
  const once = unanswered.get(request) ?? crypto.getRandomValues(new Uint32Array(5)).join("-");
  unanswered.set(request, once);
  const made = await insist<T>("POST", path, body, { ...manner, once });
  unanswered.delete(request);
  return made;
}

export const serverInfo = () => call<ServerInfo>("GET", "server");
