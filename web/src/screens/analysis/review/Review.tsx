/** The coach's review of a game: where each player lost points, and what was better. */
import "./review.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Review, ReviewedTurn, Swing } from "../../../api/coach";
import { getReview } from "../../../api/replays";
import type { Seat } from "../../../api/story";
import type { Replay, StoredGame } from "../../../api/table";
import { Portrait } from "../../../art/portraits/Portrait";
import { t } from "../../../i18n/phrases";
import { useSeatName } from "../../../parts/sitters";
import { errorText } from "../../../ui/errors";
import { useLoad } from "../../../ui/load";
import { isGuided } from "../../guide/deal";
import { OpeningCard, SwingCard, signed, TurnCard } from "./ReviewCards";
import { ScoreChart } from "./ScoreChart";

const MOST_TURNS = 3;
const MOST_SWINGS = 2;

/** A review holds for one record: an analysis may get another main line. */
interface Known {
  record: string;
  review: Review | null;
  turns: ReviewedTurn[];
  total: number;
}

const NOTHING: Known = { record: "", review: null, turns: [], total: 0 };

/** The work is asked for when it is first wanted. `turns` has those that are judged so far. */
export function useReview(stored: StoredGame, record: string, wanted: boolean) {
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
  return { review, turns, share: turns.length / (total || 1), error, retry: () => setTries(tries + 1) };
}

interface ReviewProps extends ReturnType<typeof useReview> {
  replay: Replay;
  moves: number;
  onJump(moves: number): void;
  onChoose(turn: ReviewedTurn): void;
  /** The score chart, which needs no coach. */
  children: ComponentChildren;
}

const sizeOf = ({ chances: [before = 0, after = 0] }: Swing) => Math.abs(after - before);

function PlayerReview({ seat, review, turns, replay, onChoose, onJump }: ReviewProps & { seat: Seat }) {
  const own = <Item extends { seat: Seat }>(items: Item[] = []) => items.filter((item) => item.seat === seat);
  // A learner is not to blame for the turns that the guide dictated.
  const excused = seat === 1 && isGuided(replay.record);
  const faulty = own(turns).filter((turn) => turn.loss && !(excused && turn.round === 1));
  const openings = own(review?.openings).filter((opening) => opening.loss);
  const loss = [...faulty, ...openings].reduce((total, each) => total + each.loss, 0);
  const swings = own(review?.swings).sort((a, b) => sizeOf(b) - sizeOf(a));
  const luck = review?.players[seat - 1]?.luck;
  const character = (replay.steps.at(-1)?.position ?? replay.start).players[seat - 1]?.character ?? null;
  const figure = (name: string, points: number) => (
    <p>
      <b>{signed(points)}</b> {name}
    </p>
  );
  return (
    <section class={`review-player seat-cloth s${seat}`}>
      <header>
        <Portrait character={character} seat={seat} />
        <h3>
          <bdi>{useSeatName()(seat)}</bdi>
        </h3>
        {figure(t.review.playLoss(), -loss)}
        {luck && figure(t.review.diceLuck(), luck.dice)}
        {luck && figure(t.review.drawLuck(), luck.draws)}
      </header>
      {excused && <i>{t.review.guided()}</i>}
      {review && !loss && <i>{t.review.flawless()}</i>}
      {faulty
        .toSorted((a, b) => b.loss - a.loss)
        .slice(0, MOST_TURNS)
        .map((turn) => (
          <TurnCard key={turn.move} turn={turn} replay={replay} onShow={() => onChoose(turn)} />
        ))}
      {openings.map((opening) => (
        <OpeningCard
          key={opening.move}
          opening={opening}
          replay={replay}
          onShow={() => onJump(opening.move - 1)}
        />
      ))}
      {swings.slice(0, MOST_SWINGS).map((swing) => (
        <SwingCard
          key={`swing ${swing.until}`}
          swing={swing}
          replay={replay}
          onShow={() => onJump(swing.move)}
        />
      ))}
    </section>
  );
}

export function ReviewPanel(props: ReviewProps) {
  const { review, turns, share, error, retry, replay, moves, onJump, children } = props;
  const chances = review?.chart.map((point) => ({
    ...point,
    scores: point.chances.map((each) => 100 * each),
  }));
  return (
    <>
      <div class="review-charts">
        {children}
        {review && chances ? (
          <>
            <ScoreChart
              title={t.review.expectedChart()}
              points={review.chart}
              moves={moves}
              onJump={onJump}
            />
            <ScoreChart
              title={t.review.chanceChart()}
              points={chances}
              moves={moves}
              onJump={onJump}
              isPercent
            />
          </>
        ) : error ? (
          <p role="alert" class="review-progress">
            {errorText(error)}
            <button type="button" class="ghost" onClick={retry}>
              {t.review.retry()}
            </button>
          </p>
        ) : (
          <label class="review-progress">
            {t.review.thinking()}
            <progress value={share} />
          </label>
        )}
      </div>
      {(review || turns.length > 0) && (
        <>
          <p class="footnote">{t.review.method()}</p>
          {replay.start.players.map(({ seat }) => (
            <PlayerReview key={seat} {...props} seat={seat} />
          ))}
        </>
      )}
    </>
  );
}
