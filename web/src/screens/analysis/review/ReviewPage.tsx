/** The coach's review of a game, for one seat at a time: what happened, and the mistakes to work through. */
import "./review.css";
import type { Seat, Swing } from "../../../api/answers.generated";
import { Chip } from "../../../art";
import { isDesk } from "../../../board/fit";
import { useScene } from "../../../board/scene";
import { links } from "../../../browser/router";
import { botName } from "../../../i18n/names";
import { t } from "../../../i18n/phrases";
import { chanceText, signedText } from "../../../parts/coach/figures";
import { reasonText } from "../../../parts/coach/reasons";
import { Tale } from "../../../parts/log/Log";
import { useSeatName } from "../../../parts/sitters";
import { Picker } from "../../../ui/controls";
import { errorText } from "../../../ui/errors";
import { ChanceChart } from "./ChanceChart";
import { MistakeCard, Verdict } from "./MistakeCard";
import type { Account } from "./mistakes";
import type { Reviewing } from "./reviewing";
import { Summary } from "./Summary";
import type { Trial } from "./trial";

const MOST_SWINGS = 2;

const sizeOf = ({ chances: [before = 0, after = 0] }: Swing) => Math.abs(after - before);

function TurningPoint({ swing, onJump }: { swing: Swing; onJump(moves: number): void }) {
  const { position } = useScene();
  const name = useSeatName();
  const [before = "", after = ""] = swing.chances.map(chanceText);
  const events = swing.events.filter((each) => "seat" in each && each.seat === swing.by);
  return (
    <button type="button" class="review-swing" onClick={() => onJump(swing.move)}>
      <b>{t.review.swung({ round: swing.round, before, after })}</b>{" "}
      {swing.lost ? reasonText(swing.lost, name) : <Tale events={events} cards={position.cards} />}
    </button>
  );
}

interface ReviewProps {
  reviewing: Reviewing;
  trial?: Trial;
  /** To so many moves of the main line. */
  onJump(moves: number): void;
}

function Overview({ reviewing, onJump }: ReviewProps) {
  const { review, replay, seat, accounts, mistakes, spot, error, done, total } = reviewing;
  const name = useSeatName();
  const account = accounts[seat - 1] as Account;
  const luck = review?.players[seat - 1]?.luck;
  const next = reviewing.next ?? mistakes[0];
  const position = replay.steps.at(-1)?.position ?? replay.start;
  // While goals are unknown nobody has won, so the chart stops short of the result.
  const chart = review?.chart.filter((point) => point.seat || position.winners.length);
  const swings = (review?.swings ?? []).filter((swing) => swing.seat === seat);
  // A phone has the mistakes first. Beside the table a long list would push the chart out of sight.
  const isWide = isDesk(useScene().layout);
  const course = (
    <>
      {chart && <ChanceChart chart={chart} moves={spot.moves} {...{ seat, swings, mistakes, onJump }} />}
      {swings
        .toSorted((a, b) => sizeOf(b) - sizeOf(a))
        .slice(0, MOST_SWINGS)
        .map((swing) => (
          <TurningPoint key={swing.until} swing={swing} onJump={onJump} />
        ))}
    </>
  );
  function sitter(each: Seat) {
    const bot = accounts[each - 1]?.bot;
    return (
      <>
        <Chip seat={each} />
        <span class="review-sitter">
          <bdi>{name(each)}</bdi> {bot && <small>{t.review.bot({ bot: botName(bot) })}</small>}
        </span>
      </>
    );
  }
  return (
    <div class="coach review" data-seat={seat}>
      <Picker
        label={t.review.whose()}
        among={replay.start.players.map((player) => player.seat)}
        value={seat}
        onPick={reviewing.pickSeat}
      >
        {sitter}
      </Picker>
      {review ? (
        <Summary {...{ review, seat, accounts, position }} />
      ) : error ? (
        <p role="alert" class="review-progress">
          {errorText(error)}
          <button type="button" class="ghost" onClick={reviewing.retry}>
            {t.review.retry()}
          </button>
        </p>
      ) : (
        <label class="review-progress">
          {done ? t.review.judged({ n: done, total }) : t.review.thinking()}
          <progress value={done / (total || 1)} />
        </label>
      )}
      {account.isGuided && <p class="coach-method">{t.review.guided()}</p>}
      {account.others > 0 && <p class="coach-method">{t.review.others({ n: account.others })}</p>}
      <p class="review-ways">
        {next && (
          <button type="button" class="primary" onClick={() => reviewing.open(next)}>
            {next === mistakes[0] ? t.review.first() : t.review.next()}
          </button>
        )}
        {review && (
          <a class="ghost" href={links.shelf("mistakes")}>
            {t.review.puzzles()}
          </a>
        )}
      </p>
      {isWide && course}
      <ol class="review-list">
        {mistakes.map((mistake) => (
          <li key={mistake.moves}>
            <button
              type="button"
              aria-current={mistake.moves === reviewing.last}
              onClick={() => reviewing.open(mistake)}
            >
              <Verdict mistake={mistake} /> <i>{t.reviewKinds[mistake.judged.kind]()}</i>
            </button>
          </li>
        ))}
      </ol>
      {!isWide && course}
      {luck && <p>{t.review.luck({ dice: signedText(luck.dice), draws: signedText(luck.draws) })}</p>}
      <p class="coach-method">{t.review.method()}</p>
    </div>
  );
}

/** A mistake takes the overview's place beside the table. */
export function ReviewPage(props: ReviewProps) {
  const { trial, reviewing } = props;
  return isDesk(useScene().layout) && trial ? (
    <MistakeCard {...{ trial, reviewing }} />
  ) : (
    <Overview {...props} />
  );
}

/** Where the panel would hide the board, the mistake is a card above the dock. */
export function PocketMistake(props: { reviewing: Reviewing; trial: Trial }) {
  return isDesk(useScene().layout) ? null : <MistakeCard {...props} />;
}
