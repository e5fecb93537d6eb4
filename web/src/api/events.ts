/** An event. The player's key says who organises it and who is a member. */
import type {
  CorrectedResult,
  EventListed,
  EventMessage,
  EventView,
  Identified,
  NewEvent,
  NewRound,
  OneTable,
  Reissued,
  Replacement,
} from "./answers.generated";
import { call, insist, make } from "./client";
import { KeptSocket } from "./socket";

/** What has members. */
export interface Roster {
  kind: "event" | "club";
  id: string;
}

export const pathOf = ({ kind, id }: Roster) => `${kind}s/${encodeURIComponent(id)}`;
const eventPath = (id: string) => pathOf({ kind: "event", id });

/** What goes after the # of a member's new link. */
export const issueLink = async (roster: Roster, member: number) =>
  (await make<Reissued>(`${pathOf(roster)}/reissue`, { member })).link;

export const openLink = (roster: Roster, secret: string) =>
  insist("POST", `${pathOf(roster)}/rejoin`, undefined, { secret });

export const createEvent = async (event: NewEvent) => (await make<Identified>("events", event)).id;

export const myEvents = () => call<EventListed[]>("GET", "events");

export const getEvent = (id: string) => call<EventView>("GET", eventPath(id));

/** `show` gets the event after each change, as for somebody who has no part in it. */
export const eventSocket = (id: string, show: (event: EventView) => void, lost: () => void) =>
  new KeptSocket<EventMessage | { type: "pong" | "error" }>(`${eventPath(id)}/live`, {
    hello: () => ({ type: "hello" }),
    receive: (message) => message.type === "update" && show(message.event),
    lost,
  });

export const resultsOf = (id: string, language: string) =>
  insist<Blob>("GET", `${eventPath(id)}/results?language=${language}`, undefined, { isFile: true });

/** What can be done to an event and to a club alike. `show` gets it as it then stands. */
export function rosterActions<View>(roster: Roster, show: (view: View) => void) {
  const post = (route: string, body?: object) =>
    insist<View>("POST", `${pathOf(roster)}/${route}`, body).then(show);
  return {
    post,
    join: (name: string) => post("join", { name }),
    rest: (member: number, resting: boolean) => post("rest", { member, resting }),
    remove: (member: number) => post("remove", { member }),
  };
}

export function eventActions(id: string, show: (event: EventView) => void) {
  const { post, ...shared } = rosterActions({ kind: "event", id }, show);
  return {
    ...shared,
    start: (round: NewRound) => post("rounds", round),
    replace: (wish: Replacement) => post("replace", wish),
    finish: (table: OneTable) => post("finish", table),
    // Not sent again by itself: the round may have been dealt afresh meanwhile.
    takeBack: (number: number) =>
      call<EventView>("POST", `${eventPath(id)}/take-back`, { number }).then(show),
    correct: (result: CorrectedResult) => post("correct", result),
    close: () => post("close"),
  };
}

export type EventActions = ReturnType<typeof eventActions>;
