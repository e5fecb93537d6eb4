/** Taking, lending and giving up seats. */
import type { Bot, Invited, Joined, Reissued, Seat, TableTokens } from "./answers.generated";
import { call, insist, make } from "./client";
import { ApiError } from "./request";
import type { TableView } from "./table";
import { tablePath } from "./tables";

const claim = async (id: string, tokens: string[]) =>
  (await insist<TableTokens>("POST", `${tablePath(id)}/claim`, { tokens })).tokens;

/** The seat of a private link becomes the player's. */
export async function adoptSeat(id: string, token: string): Promise<void> {
  if (!(await claim(id, [token])).includes(token))
    throw new ApiError({ code: "bad_token", message: "that link is not for a seat at this table" });
  // The link also opens the rematches that have been made since.
  await insist("POST", "player/wallet", { tables: [{ id, tokens: [token] }] });
}

/** What goes after the # of the private link to one of the player's seats. */
export const seatSecret = async (id: string, seat: Seat) => (await claim(id, []))[seat - 1];

/** That seat if it is the player's, or else any of theirs. */
const acting = ({ yours }: TableView, seat: Seat | null) =>
  ({ seat: seat && yours.includes(seat) ? seat : "any" }) as const;

/** What goes after the # of the invitation link: the same each time. For the host, while seats are open. */
export const invitationOf = async (table: TableView) =>
  (await insist<Invited>("POST", `${tablePath(table.id)}/invitation`, undefined, acting(table, table.host)))
    .invitation;

/** Take that open seat, or the first. */
export const joinTable = (id: string, secret: string, name: string, seat?: Seat) =>
  make<Joined>(`${tablePath(id)}/join`, { name, seat }, { secret });

/** Take the seat for which the host has issued this link. Everybody is told. */
export const rejoinTable = (id: string, secret: string) =>
  make<Joined>(`${tablePath(id)}/rejoin`, undefined, { secret });

/**
 * One's own seat, an open one, or that of somebody long gone. Null takes one's own back.
 * Once no person is playing the bots wait, unless they are told not to.
 */
export const handSeat = (table: TableView, seat: Seat, bot: Bot | null, wait = true) =>
  insist("POST", `${tablePath(table.id)}/handover`, { seat, bot, wait }, acting(table, seat));

/** Not sent again by itself: somebody else may have sat down meanwhile. */
export const freeSeat = (table: TableView, seat: Seat) =>
  call("POST", `${tablePath(table.id)}/free`, { seat }, acting(table, table.host));

/** What goes after the # of a new link to another's seat. */
export const reissueSeat = async (table: TableView, seat: Seat) =>
  (await make<Reissued>(`${tablePath(table.id)}/reissue`, { seat }, acting(table, table.host))).link;
