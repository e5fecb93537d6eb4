/** Making tables, finding them again, and leaving them. */
import type { Identified, NewTable, Seat, SomeGames, Summary } from "./answers.generated";
import { call, insist, make } from "./client";
import { unless } from "./request";

/** A table, and the seats there that the player's key holds. */
export interface HeldTable {
  id: string;
  yours: Seat[];
}

export const tablePath = (id: string) => `tables/${encodeURIComponent(id)}`;

/** Returns the table's id. */
export const createTable = async (table: NewTable) => (await make<Identified>("tables", table)).id;

/** So many of the player's running or finished games: those that wait for them first, and then the latest. */
export const myGames = (over: boolean, count: number) =>
  call<SomeGames>("GET", `player/games?over=${over}&count=${count}`);

/** `marcopolo` opens the page at /#/owner/SECRET, which gives the player every seat taken on this computer. */
export const recoverTables = (secret: string) => insist("POST", "recovery", {}, { secret });

/** The same people and options with a new deal, and the next player to start. Everybody gets the same table. */
export async function rematch({ id, yours }: HeldTable): Promise<string> {
  let made = id;
  // For each seat of a shared screen, which gets it back if it had left the rematch.
  for (const seat of yours)
    made = (await insist<Identified>("POST", `${tablePath(id)}/rematch`, { rotate: true }, { seat })).id;
  return made;
}

/**
 * Give up the player's seats for good. A bot plays on for the others, and the last to leave deletes the table.
 * So does the maker of a table of bots alone.
 */
export async function leaveTable({ id, yours }: HeldTable): Promise<void> {
  for (const seat of yours.length ? yours : ["any" as const])
    await insist("DELETE", tablePath(id), undefined, { seat }).catch(unless("not_found", "bad_token"));
}

export const isYourTurn = ({ seat, seats, yours }: Summary) =>
  seat !== null && yours.includes(seat) && !seats[seat - 1]?.bot;
