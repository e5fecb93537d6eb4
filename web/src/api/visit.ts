/** The page's first request, which gets the player's key or renews it, so that no two requests each make one. */
import { storedText, unstore } from "../browser/storage";
import type { Key } from "./answers.generated";
import { send } from "./request";

const VISIT_PATIENCE_MS = 10_000;
const TABLES_A_REQUEST = 100;
/** Where releases 1.0 and 1.1 kept each table's tokens. */
const WALLET = "tables";

const askKey = async (key?: string) =>
  (await send<Key>("POST", "player/link", undefined, { key, patience: VISIT_PATIENCE_MS })).key;

function tablesIn(wallet: string) {
  const tables: Record<string, { tokens?: object; stop?: string } | null> = JSON.parse(wallet);
  return Object.entries(tables).map(([id, held]) => ({
    id,
    tokens: [...Object.values(held?.tokens ?? {}), held?.stop].filter((token) => typeof token === "string"),
  }));
}

/** The server goes by the cookie of the moment, and by `key` only where there is none. */
async function hand(wallet: string, key: string): Promise<void> {
  const tables = tablesIn(wallet);
  while (tables.length)
    await send("POST", "player/wallet", { tables: tables.splice(0, TABLES_A_REQUEST) }, { key });
}

/**
 * The seats of an old wallet become the key's. That is safe to repeat, and the wallet goes only once the
 * browser is seen to have kept this very key: cookies may be refused, or another tab may have got its own.
 */
async function takeOver(wallet: string, key: string): Promise<void> {
  await hand(wallet, key);
  if ((await askKey()) !== key) await hand(wallet, key);
  else if (storedText(WALLET) === wallet) unstore(WALLET);
}

let visit: Promise<string | undefined> | null = null;
let known: string | undefined;

async function arrive(): Promise<string> {
  // It is read first, or another tab might take it over and remove it meanwhile.
  const wallet = storedText(WALLET);
  known = await askKey(known);
  // A wallet that is no JSON holds no seat.
  if (wallet)
    await takeOver(wallet, known).catch((error) => error instanceof SyntaxError || Promise.reject(error));
  return known;
}

/** It never fails. Whatever is left undone, the next request tries again. */
export function playersKey(): Promise<string | undefined> {
  visit ??= arrive().catch(() => {
    visit = null;
    return known;
  });
  return visit;
}

/** After a request that has put another key in the cookie. */
export function keyHasChanged(): void {
  visit = null;
}
