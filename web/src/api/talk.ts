/** Table talk and private notes. */
import type { OwnNotes, Seat, TalkMessage } from "./answers.generated";
import { insist, make } from "./client";
import { isRefusal } from "./request";
import { tablePath } from "./tables";

export const LONGEST_MESSAGE = 500;
export const LONGEST_NOTES = 5000;

/** All but the first so many. */
export const saidAfter = (id: string, count: number) =>
  insist<TalkMessage[]>("GET", `${tablePath(id)}/talk?after=${count}`, undefined, { seat: "any" });

export const say = (id: string, seat: Seat, text: string) =>
  make(`${tablePath(id)}/talk`, { text }, { seat });

export const notesOf = async (id: string, seat: Seat) =>
  (await insist<OwnNotes>("GET", `${tablePath(id)}/notes`, undefined, { seat })).text;

/** False if they no longer read `before`. */
export const replaceNotes = (id: string, seat: Seat, before: string, text: string) =>
  insist("PUT", `${tablePath(id)}/notes`, { before, text }, { seat }).then(
    () => true,
    (error) => (isRefusal(error, "stale") ? false : Promise.reject(error)),
  );
