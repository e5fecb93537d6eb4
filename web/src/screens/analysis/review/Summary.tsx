/** A game in three sentences: how it ended for a seat, play against luck, and what to work on. */
import type { PlayerMat, Position, Review, Seat } from "../../../api/answers.generated";
import { numberText } from "../../../i18n/formats";
import { bagText } from "../../../i18n/names";
import { t } from "../../../i18n/phrases";
import { chanceText, wholePoints } from "../../../parts/coach/figures";
import { PARTS } from "../../../parts/score/FinalScore";
import { useSeatName } from "../../../parts/sitters";
import type { Account } from "./mistakes";

/** Luck is an estimate, and a smaller difference says nothing. */
const CLEAR_LUCK = 4;

const greatest = <Thing,>(things: Thing[], size: (thing: Thing) => number) =>
  things.toSorted((a, b) => size(b) - size(a))[0] as Thing;

interface SummaryProps {
  review: Review;
  /** The last one. */
  position: Position;
  seat: Seat;
  accounts: Account[];
}

export function Summary({ review, position: { players, winners }, seat, accounts }: SummaryProps) {
  const name = useSeatName();
  const named = (player: PlayerMat) => <bdi>{name(player.seat)}</bdi>;
  const point = review.chart.findLast((each) => each.seat === seat || each.seat === null);
  const me = players[seat - 1] as PlayerMat;
  const rival = greatest(
    players.filter((player) => player !== me),
    (player) =>
      winners.length
        ? player.score.total + Number(winners.includes(player.seat)) / 2
        : (point?.scores[player.seat - 1] ?? 0),
  );
  const pair = { who: named(me), rival: named(rival) };
  const [own, theirs] = [accounts[seat - 1], accounts[rival.seat - 1]] as [Account, Account];

  function result() {
    if (!winners.length) {
      return point?.seat
        ? t.summary.running({ who: pair.who, chance: chanceText(point.chances[seat - 1] ?? 0) })
        : t.summary.noResult();
    }
    const lead = me.score.total - rival.score.total;
    if (!lead && winners.includes(seat) && winners.includes(rival.seat)) return t.summary.shared(pair);
    if (!lead) return (winners.includes(seat) ? t.summary.wonTie : t.summary.lostTie)(pair);
    const [part] = greatest(PARTS, ([each]) => lead * (me.score[each] - rival.score[each]));
    const gap = { part: t.summaryParts[part](), own: me.score[part], theirs: rival.score[part] };
    return (lead > 0 ? t.summary.won : t.summary.lost)({ ...pair, ...gap, n: Math.abs(lead) });
  }

  function playAndLuck() {
    const luck = wholePoints(own.luck - theirs.luck);
    const n = Math.round(10 * own.lostATurn) / 10;
    const play = { ...pair, n, points: numberText(n), theirs: numberText(theirs.lostATurn) };
    return Math.abs(luck) < CLEAR_LUCK
      ? t.summary.evenLuck(play)
      : t.summary.luck({ ...play, lucky: luck > 0 ? named(me) : named(rival), luck: Math.abs(luck) });
  }

  function advice() {
    if (!own.mistakes.length) return t.review.flawless();
    const losses = (kind: string) =>
      own.mistakes.filter(({ judged }) => judged.kind === kind).map(({ points }) => points);
    const { kind } = greatest(own.mistakes, ({ judged }) =>
      losses(judged.kind).reduce((a, b) => a + b),
    ).judged;
    const worst = bagText({ vp: Math.max(...losses(kind)) });
    return t.summary.work({ topic: t.summaryTopics[kind](), n: losses(kind).length, worst });
  }

  return (
    <p class="review-summary">
      {result()} {playAndLuck()} <b>{advice()}</b>
    </p>
  );
}
