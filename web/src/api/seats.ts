/** Taking, lending and giving up seats. */
import type { Identified, Invited, Joined, Reissued } from "./answers.generated";
import { type ApiError, call, claimSeats, insist, make, tablePath } from "./client";
import type { Seat } from "./story";
import type { Bot, TableView } from "./table";
import { forget, keep, keysOf, seatsOf, tokenOf } from "./wallet";

/** Take the seat of a private link. */
export async function adoptSeat(id: string, token: string): Promise<void> {
  const { you } = await call<TableView>("GET", tablePath(id), token);
  if (you) keep(id, { tokens: { [you]: token } });
}

/** What goes after the # of the invitation link. For the host, while seats are open. */
export async function invitationOf(id: string): Promise<string> {
  const { invitation } = keysOf(id).invitation
    ? keysOf(id)
    : await make<Invited>(`${tablePath(id)}/invitation`, tokenOf(id));
  if (invitation) keep(id, { invitation });
  return invitation ?? "";
}

async function takeSeat(id: string, route: string, secret: string, body?: object): Promise<Seat> {
  const { seat, token } = await make<Joined>(`${tablePath(id)}/${route}`, secret, body);
  keep(id, { tokens: { [seat]: token } });
  return seat;
}

/** Take that open seat, or the first. */
export const joinTable = (id: string, invitation: string, name: string, seat?: Seat) =>
  takeSeat(id, "join", invitation, { name, seat });

/** Take the seat for which the host has issued this link. Everybody is told. */
export const rejoinTable = (id: string, link: string) => takeSeat(id, "rejoin", link);

/**
 * One's own seat, an open one, or that of somebody long gone. Null takes one's own back.
 * Once no person is playing the bots wait, unless they are told not to.
 */
export const handSeat = (id: string, seat: Seat, bot: Bot | null, wait = true) =>
  insist(() => call<TableView>("POST", `${tablePath(id)}/handover`, tokenOf(id, seat), { seat, bot, wait }));

/** Not sent again by itself: somebody else may have sat down meanwhile. */
export const freeSeat = ({ id, host }: TableView, seat: Seat) =>
  call<TableView>("POST", `${tablePath(id)}/free`, tokenOf(id, host), { seat });

/** What goes after the # of a new link to another's seat. */
export const reissueSeat = async ({ id, host }: TableView, seat: Seat) =>
  (await make<Reissued>(`${tablePath(id)}/reissue`, tokenOf(id, host), { seat })).link;

/** The same people and options with a new deal, and the next player to start. Everybody gets the same table. */
export async function rematch(id: string): Promise<string> {
  await claimSeats(id);
  const tokens = Object.values(keysOf(id).tokens);
  let made = id;
  // For each seat of a shared screen, which gets it back if it had left the rematch.
  for (const token of tokens.length ? tokens : [undefined]) {
    made = (await insist(() => call<Identified>("POST", `${tablePath(id)}/rematch`, token, { rotate: true })))
      .id;
  }
  await claimSeats(made, tokens);
  return made;
}

/** Give up the player's seats for good. A bot plays on for the others; the last to leave deletes the table. */
export async function deleteTable(id: string): Promise<void> {
  const unlessDone = (error: ApiError) => {
    if (error.code !== "not_found" && error.code !== "bad_token") throw error;
  };
  await claimSeats(id).catch(unlessDone);
  for (const seat of seatsOf(id)) {
    await insist(() => call("DELETE", tablePath(id), tokenOf(id, seat))).catch(unlessDone);
  }
  forget(id);
}
