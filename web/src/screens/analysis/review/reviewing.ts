/** The review of the main line, and the user's place in it. */

import { useMemo, useRef, useState } from "preact/hooks";
import type { Replay, Review, ReviewedTurn, Seat } from "../../../api/answers.generated";
import { getReview, seatAt } from "../../../api/replays";
import type { StoredGame } from "../../../api/table";
import { go, showAddress } from "../../../browser/router";
import { useLoad } from "../../../ui/load";
import { type Bookmark, spotLink } from "../address";
import type { Bench } from "../bench";
import { variationOf } from "../tree";
import { accountOf, type Judged, type Mistake, mistakeOf } from "./mistakes";

/** A review holds for one record: an analysis may get another main line. */
interface Known {
  record: string;
  review: Review | null;
  turns: ReviewedTurn[];
  total: number;
}

const NOTHING: Known = { record: "", review: null, turns: [], total: 0 };

/** The work is asked for when it is first wanted. `judged` has what is judged so far, in order. */
function useReview(stored: StoredGame, record: string, wanted: boolean) {
  const [known, setKnown] = useState<Known>(NOTHING);
  const [tries, setTries] = useState(1);
  const { review, turns, total } = known.record === record ? known : NOTHING;
  const { error } = useLoad(async (signal) => {
    if (!wanted || review) return;
    const done = await getReview(
      stored,
      (judged) => signal.aborted || setKnown({ ...judged, record, review: null }),
      signal,
    );
    if (done) setKnown({ record, review: done, turns: done.turns, total: done.turns.length });
  }, wanted && `${tries} ${record}`);
  const judged: Judged[] = useMemo(() => [...(review?.openings ?? []), ...turns], [review, turns]);
  return { review, judged, done: turns.length, total, error, retry: () => setTries(tries + 1) };
}

type Place = Pick<Bookmark, "panel" | "seat">;

export function useReviewing({ opened, asked, cursor, keeper }: Bench, replay: Replay) {
  const [{ panel, seat: picked }, setPlace] = useState<Place>(asked);
  /** Grows each time that the overview is asked for, so that a phone turns to it. */
  const [calls, setCalls] = useState(1);
  /** The moves before the mistake that was opened last. */
  const last = useRef(-1);
  const stored = keeper.stored.value;
  const found = useReview(stored, replay.record, Boolean(panel) && keeper.isSaved.value);
  const { judged, review } = found;
  const isOpen = Boolean(panel);
  const held = useLoad(async () => (isOpen ? seatAt(opened.stored) : undefined), isOpen);

  const { node } = cursor;
  const all = useMemo(
    () => judged.filter(({ loss }) => loss).map((each) => mistakeOf(replay, each)),
    [judged, replay],
  );
  const mistake =
    panel && panel !== "review" && !variationOf(node)
      ? all.find(({ moves }) => moves === node.number)
      : undefined;
  if (mistake) last.current = mistake.moves;
  const seats = replay.start.players.map((player) => player.seat);
  const [seat = 1] = [
    mistake?.judged.seat,
    picked,
    keeper.seat.value,
    held.value,
    replay.bots.indexOf(null) + 1,
  ].filter((each): each is Seat => seats.includes(each ?? 0));
  const accounts = useMemo(
    () => seats.map((each) => accountOf(replay, judged, review, each)),
    [judged, replay],
  );
  const { mistakes = [] } = accounts[seat - 1] ?? {};

  const spot: Bookmark = {
    ...{ moves: node.number, variation: variationOf(node)?.id, panel },
    seat: panel === "review" ? picked : undefined,
  };
  /** As a step in the browser's history, so that Back returns here. */
  function turnTo(place: Bookmark): void {
    showAddress(spotLink(stored, spot));
    go(spotLink(stored, place));
  }
  return {
    ...{ ...found, replay, spot, panel, seat, accounts, mistakes, mistake },
    calls: panel && !mistake ? calls : 0,
    last: last.current,
    /** None once the seat's last mistake has been opened. */
    next: mistakes.find(({ moves }) => moves > last.current),
    follow: setPlace,
    pickSeat(each: Seat) {
      last.current = -1;
      setPlace({ panel: "review", seat: each });
    },
    open: ({ moves }: Mistake) => turnTo({ moves, panel: "try" }),
    showAnswer: () => setPlace({ panel: "better" }),
    showOverview() {
      setCalls(calls + 1);
      if (panel !== "review") turnTo({ ...spot, panel: "review", seat: mistake ? seat : picked });
    },
    close: () => setPlace({ seat: mistake ? seat : picked }),
  };
}

export type Reviewing = ReturnType<typeof useReviewing>;
