/** The tokens that this browser holds. The player's key brings them back if they are lost. */
import { remembered } from "../browser/storage";
import type { Seat } from "./story";

export interface Keys {
  tokens: Record<Seat, string>;
  invitation?: string;
  /** Deletes a table of bots alone. */
  stop?: string;
}

export const wallet = remembered<Record<string, Keys>>(
  "tables",
  {},
  (value) => value instanceof Object && Object.values(value).every((keys) => keys?.tokens instanceof Object),
);

export function keysOf(id: string): Keys {
  const all = wallet.peek();
  return (Object.hasOwn(all, id) && all[id]) || { tokens: {} };
}

/** The seats that this browser plays: none for a spectator, several on a shared screen. */
export function seatsOf(id: string): Seat[] {
  return Object.keys(keysOf(id).tokens).map(Number);
}

/** That seat's token, or else any. It also goes after the # of the seat's private link. */
export function tokenOf(id: string, seat?: Seat | null): string | undefined {
  const { tokens } = keysOf(id);
  return (seat && tokens[seat]) || Object.values(tokens)[0];
}

export function keep(id: string, keys: Partial<Keys>): void {
  const held = keysOf(id);
  wallet.value = { ...wallet.peek(), [id]: { ...held, ...keys, tokens: { ...held.tokens, ...keys.tokens } } };
}

/** Of the tokens `shown` to the server, only those stay that it has `given` back. Those are by seat. */
export function settle(id: string, shown: string[], given: (string | null)[]): void {
  const held = keysOf(id);
  const tokens = Object.fromEntries([
    ...Object.entries(held.tokens).filter(([, token]) => !shown.includes(token)),
    ...given.flatMap((token, index) => (token ? [[index + 1, token]] : [])),
  ]);
  if (JSON.stringify(tokens) === JSON.stringify(held.tokens)) return;
  if (Object.keys(tokens).length === 0) forget(id);
  else wallet.value = { ...wallet.peek(), [id]: { ...held, tokens } };
}

export function forget(id: string): void {
  const { [id]: _, ...others } = wallet.peek();
  wallet.value = others;
}
