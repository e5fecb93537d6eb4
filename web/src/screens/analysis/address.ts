/** The viewer's part of the address: "40", "40/better", "review/s2" for a seat, or "40/v57" in a variation. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StoredGame } from "../../api/table";
import { isLeaving, links, route, showAddress } from "../../browser/router";

/** The review's overview, or its mistake at the move on show: to try again, or with its answer. */
const PANELS = ["review", "try", "better"] as const;

/** Browsers refuse an address that changes as fast as a slider moves. */
const ADDRESS_MS = 250;

export interface Bookmark {
  moves: number;
  /** The id of its first move. */
  variation?: number;
  panel?: (typeof PANELS)[number];
  /** Whose review, if the user has picked a seat. */
  seat?: number;
}

export function spotAsked(): Bookmark {
  const parts = route.peek().slice(3);
  const numbered = (letter: string) =>
    Number(parts.find((part) => part[0] === letter && /^.\d+$/.test(part))?.slice(1)) || undefined;
  return {
    // A review that names no move is about the whole game, and shows how it ended.
    moves: parts[0] === "review" ? Number.POSITIVE_INFINITY : Number(parts[0]) || 0,
    variation: numbered("v"),
    panel: PANELS.find((panel) => parts.includes(panel)),
    seat: numbered("s"),
  };
}

export const spotLink = (stored: StoredGame, { moves, variation, panel, seat }: Bookmark) =>
  [links.view(stored, moves), variation && `v${variation}`, panel, seat && `s${seat}`]
    .filter(Boolean)
    .join("/");

/** Keeps the address at `spot`, and calls `follow` when the user changes it. */
export function useAddress(stored: StoredGame, spot: Bookmark, follow: (spot: Bookmark) => void): void {
  const followed = useRef(route.value);
  useLayoutEffect(() => {
    if (followed.current !== route.value) follow(spotAsked());
    followed.current = route.value;
  }, [route.value]);
  const link = spotLink(stored, spot);
  const shownAt = useRef(-ADDRESS_MS);
  useLayoutEffect(() => {
    function show() {
      if (followed.current !== route.peek() || isLeaving()) return;
      shownAt.current = performance.now();
      showAddress(link);
    }
    // A change that comes alone is shown at once, or a quick reload would lose the place.
    const timer = setTimeout(show, shownAt.current + ADDRESS_MS - performance.now());
    return () => clearTimeout(timer);
  }, [link, route.value]);
}
