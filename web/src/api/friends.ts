/** The host sends friends their way back in, when the server's name has changed. */
import type { Friend, Reissued } from "./answers.generated";
import { insist, make } from "./client";
import { keyHasChanged } from "./visit";

/** `secret` is the owner's key. */
export const friendsOf = (secret: string) => insist<Friend[]>("GET", "friends", undefined, { secret });

export const wayBackFor = async ({ table, seat }: Friend, secret: string) =>
  (await insist<Reissued>("POST", "friends/link", { table, seat }, { secret })).link;

export const comeBack = (secret: string) => make("friends/back", undefined, { secret }).then(keyHasChanged);
