/** The player's key. It is in a cookie that no script can read, so the server is asked for everything. */
import type { Key } from "./answers.generated";
import { call, insist, make, myTables } from "./client";

/** What goes after the # of the private link. */
export const ownKey = async () => (await insist(() => call<Key>("POST", "player/link"))).key;

/** This device becomes that key's, and brings along all that it has. */
export const adoptKey = (key: string) => insist(() => call("POST", "player/merge", key));

/** Other devices, and every link to the player's seats, stop working. */
export async function replaceKey(): Promise<void> {
  // A seat that only a token of this browser holds would be left out.
  await myTables();
  await make("player/keys");
  await insist(() => call("DELETE", "player/keys"));
}
