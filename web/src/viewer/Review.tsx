/** The coach's review of a game: where each player lost points, and what was better. */
import "./review.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { getReview } from "../api/client";
import type { Review, ReviewedPlayer, ReviewedTurn } from "../api/coach";
import type { Replay, Study } from "../api/table";
import { Icon } from "../art";
import { isGuided } from "../guide/deal";
import { factsText } from "../log/facts";
import { roundName, Tale } from "../log/Log";
import { Portrait } from "../portraits/Portrait";
import { useSeatName } from "../session/seats";
import { settings } from "../settings";
import { TaskButton } from "../ui/controls";
import { errorText } from "../ui/errors";
import { useLoad } from "../ui/load";
import { words as common } from "../ui/words";
import { decisionOf } from "./line";
import { playOn } from "./PlayOn";
import { ScoreChart } from "./ScoreChart";
import { verdicts, words } from "./words";

const MOST_TURNS = 3;

const signed = (points: number) =>
  points
    .toLocaleString(settings.language.value, { maximumFractionDigits: 1, signDisplay: "exceptZero" })
    .replace("-", "−");

/** The work is asked for when it is first wanted. */
export function useReview(study: Study, wanted: boolean) {
  const [share, setShare] = useState(0);
  const [tries, setTries] = useState(1);
  const kept = useRef<Review | null>(null);
  const { error } = useLoad(async (signal) => {
    if (wanted)
      kept.current ??= await getReview(study, (done, total) => setShare(done / (total || 1)), signal);
  }, wanted && tries);
  return { review: kept.current, share, error, retry: () => setTries(tries + 1) };
}

interface TurnProps {
  turn: ReviewedTurn;
  replay: Replay;
}

const Verdict = ({ turn }: { turn: ReviewedTurn }) => (
  <>
    <b class={`review-loss review-${turn.verdict}`}>{signed(-turn.loss)}</b>
    {verdicts[turn.verdict]()} · {roundName(turn.round)}
  </>
);

const Comparison = ({ turn: { seat, events, better_line }, replay }: TurnProps) => (
  <dl class="review-lines">
    <dt>{words.played()}</dt>
    <dd>
      <Tale events={events} cards={replay.start.cards} subject={seat} />
    </dd>
    <dt>{words.better()}</dt>
    <dd>
      <Tale events={better_line?.events ?? []} cards={replay.start.cards} subject={seat} />
      <i>{factsText(better_line?.facts ?? [])}</i>
    </dd>
  </dl>
);

export const TryAgain = ({ turn, replay }: TurnProps) => (
  <TaskButton task={() => playOn(replay, decisionOf(replay.steps, turn).moves, turn.seat)}>
    {words.tryAgain()}
  </TaskButton>
);

/** Beside the board, which shows the decision that was judged. */
export const ReviewedCard = ({ onClose, ...props }: TurnProps & { onClose(): void }) => (
  <section class="aside-card review-card paper">
    <h2>
      <Verdict turn={props.turn} />
    </h2>
    <Comparison {...props} />
    <button type="button" class="corner-button" aria-label={common.close()} onClick={onClose}>
      <Icon name="close" />
    </button>
  </section>
);

interface PlayerProps {
  player: ReviewedPlayer;
  review: Review;
  replay: Replay;
  onChoose(turn: ReviewedTurn): void;
}

function PlayerReview({ player: { seat, character, luck }, review, replay, onChoose }: PlayerProps) {
  // A learner is not to blame for the turns that the guide dictated.
  const excused = seat === 1 && isGuided(replay.record);
  const faulty = review.turns.filter(
    (turn) => turn.seat === seat && turn.loss && !(excused && turn.round === 1),
  );
  const loss = faulty.reduce((total, turn) => total + turn.loss, 0);
  const turns = faulty.toSorted((a, b) => b.loss - a.loss).slice(0, MOST_TURNS);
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
        {figure(words.playLoss(), -loss)}
        {figure(words.diceLuck(), luck.dice)}
        {figure(words.drawLuck(), luck.draws)}
      </header>
      {excused && <i>{words.guided()}</i>}
      {turns.length === 0 && <i>{words.flawless()}</i>}
      {turns.map((turn) => (
        <article key={turn.move} class="aside-card review-card">
          <h4>
            <Verdict turn={turn} />
          </h4>
          <Comparison turn={turn} replay={replay} />
          <p class="button-row">
            <button type="button" class="ghost" onClick={() => onChoose(turn)}>
              {words.show()}
            </button>
            <TryAgain turn={turn} replay={replay} />
          </p>
        </article>
      ))}
    </section>
  );
}

interface PanelProps extends ReturnType<typeof useReview>, Pick<PlayerProps, "replay" | "onChoose"> {
  moves: number;
  onJump(moves: number): void;
  /** The score chart, which needs no coach. */
  children: ComponentChildren;
}

export function ReviewPanel(props: PanelProps) {
  const { review, share, error, retry, replay, moves, onJump, onChoose, children } = props;
  return (
    <>
      <div class="review-charts">
        {children}
        {review ? (
          <ScoreChart title={words.expectedChart()} points={review.chart} moves={moves} onJump={onJump} />
        ) : error ? (
          <p role="alert" class="review-progress">
            {errorText(error)}
            <button type="button" class="ghost" onClick={retry}>
              {words.retry()}
            </button>
          </p>
        ) : (
          <label class="review-progress">
            {words.thinking()}
            <progress value={share} />
          </label>
        )}
      </div>
      {review && <p class="footnote">{words.method()}</p>}
      {review?.players.map((player) => (
        <PlayerReview key={player.seat} player={player} review={review} replay={replay} onChoose={onChoose} />
      ))}
    </>
  );
}
