/** Addresses. All are after the #, so that the secrets in some never reach a server's log. */
import { signal } from "@preact/signals";
import { received } from "./sent-links";

const read = () => received(location.hash).split("/").slice(1);

/** The parts of the address: ["table", id], ["rules"]... */
export const route = signal(read());

/** The address that the page stands at. After a step through the history, the bar is ahead of it. */
let address = location.hash;

function follow(): void {
  address = location.hash;
  route.value = read();
}

addEventListener("hashchange", () => location.hash !== address && follow());

export const links = {
  home: "#/",
  setup: "#/new",
  rules: "#/rules",
  analysis: "#/analyse",
  newEvent: "#/event",
  event: (id: string) => `#/event/${id}`,
  projector: (id: string) => `#/event/${id}/projector`,
  club: (id: string) => `#/club/${id}`,
  newClubEvent: (id: string) => `#/club/${id}/event`,
  relink: ({ kind, id }: { kind: string; id: string }, link: string) => `#/${kind}/${id}/rejoin/${link}`,
  editor: "#/copy",
  /** The editor, on the way to recording the game. */
  recorder: "#/copy/record",
  progress: "#/progress",
  lessons: "#/lessons",
  lesson: (name: string) => `#/lessons/${name}`,
  puzzles: "#/puzzles",
  /** Leads on to its next puzzle. */
  shelf: (name: string) => `#/puzzles/${name}`,
  puzzle: (shelf: string, id: string) => `#/puzzles/${shelf}/${id}`,
  table: (id: string) => `#/table/${id}`,
  seat: (id: string, token: string) => `#/table/${id}/seat/${token}`,
  invitation: (id: string, key: string) => `#/table/${id}/join/${key}`,
  rejoin: (id: string, link: string) => `#/table/${id}/rejoin/${link}`,
  key: "#/key",
  wayBack: (secret: string) => `#/back/${secret}`,
  adoptKey: (key: string) => `#/key/${key}`,
  /** `at` is a number of moves, or "review". */
  view: ({ kind, id }: { kind: string; id: string }, at: number | "review" = 0) =>
    `#/view/${kind}/${id}/${at}`,
};

export function go(link: string): void {
  location.hash = link;
}

/** Changes the address bar alone, for a screen that is already there. */
export function showAddress(link: string): void {
  history.replaceState(history.state, "", link || "#");
  address = location.hash;
}

/** The user has gone elsewhere, and the page has not yet heard of it. */
export const isLeaving = () => location.hash !== address;

/** After a step through the history that is not to change the screen. */
export const keepAddress = () => showAddress(address);

/** Leaves no trace of the present address in the history. */
export function redirect(link: string): void {
  showAddress(link);
  follow();
}
