/** The player's key, which is all the identity that the page has. A cookie keeps it between visits. */
import type { Key } from "./answers.generated";
import { insist, make } from "./client";
import { keyHasChanged } from "./visit";

/** What goes after the # of the private link. */
export const ownKey = async () => (await insist<Key>("POST", "player/link")).key;

/** This device becomes that key's, and brings along all that it has. */
export const adoptKey = (secret: string) =>
  insist("POST", "player/merge", undefined, { secret }).then(keyHasChanged);

/** Other devices, and every link to the player's seats, stop working. */
export async function replaceKey(): Promise<void> {
  await make("player/keys").then(keyHasChanged);
  await insist("DELETE", "player/keys");
}
