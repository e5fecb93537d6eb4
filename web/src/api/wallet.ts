/** The tokens that this browser holds. They are all that a player has in place of an account. */
import { remembered } from "../storage";
import type { Seat } from "./story";

export interface Keys {
  tokens: Record<Seat, string>;
  invitation?: string;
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

export function forget(id: string): void {
  const { [id]: _, ...others } = wallet.peek();
  wallet.value = others;
}
