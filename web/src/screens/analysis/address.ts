/** The viewer's part of the address: "40", "40/review", "review" alone, or "40/v57" in a variation. */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { StoredGame } from "../../api/table";
import { links, route, showAddress } from "../../browser/router";

/** The review's sheet, or its card about the decision on show. */
export type Panel = "review" | "better";

/** Browsers refuse an address that changes as fast as a slider moves. */
const ADDRESS_MS = 250;

export interface Bookmark {
  moves: number;
  /** The id of its first move. */
  variation?: number;
  panel?: Panel;
}

export function spotAsked(): Bookmark {
  const parts = route.peek().slice(3);
  return {
    moves: Number(parts[0]) || 0,
    variation: Number(parts.find((part) => /^v\d+$/.test(part))?.slice(1)) || undefined,
    panel: parts.find((part) => part === "review" || part === "better"),
  };
}

export const spotLink = (stored: StoredGame, { moves, variation, panel }: Bookmark) =>
  [links.view(stored, moves), variation && `v${variation}`, panel].filter(Boolean).join("/");

/** Keeps the address at `spot`, and calls `follow` when the user changes it. */
export function useAddress(stored: StoredGame, spot: Bookmark, follow: (spot: Bookmark) => void): void {
  const followed = useRef(route.value);
  useLayoutEffect(() => {
    if (followed.current !== route.value) follow(spotAsked());
    followed.current = route.value;
  }, [route.value]);
  const link = spotLink(stored, spot);
  useEffect(() => {
    const timer = setTimeout(() => followed.current === route.peek() && showAddress(link), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [link, route.value]);
}
