/** The three things that the page is opened for: the level, the weakness, and whom to play. */

import type { ComponentChildren } from "preact";
import type { Progress } from "../../api/answers.generated";
import { links } from "../../browser/router";
import { listText, numberText, percentText } from "../../i18n/formats";
import { botName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { LADDER } from "../../parts/seating/Ladder";
import { playAgainst } from "../../parts/starts";
import { TaskButton } from "../../ui/controls";
import { Stars } from "./Stars";

/** So near a rung, the level goes by that bot's name alone. */
const NEAR = 0.25;

function levelName(rung: number): string {
  const name = (at: number) => botName(LADDER[at - 1] ?? "");
  if (rung < 1 - NEAR) return t.progress.below({ bot: name(1) });
  if (Math.abs(rung - Math.round(rung)) <= NEAR) return name(Math.round(rung));
  return t.progress.between({ lower: name(Math.floor(rung)), upper: name(Math.ceil(rung)) });
}

const Card = (props: { look: string; title: string; answer: string; children: ComponentChildren }) => (
  <section class={`cloth-card ${props.look}`}>
    <h2>{props.title}</h2>
    <p class="cloth-answer">{props.answer}</p>
    {props.children}
  </section>
);

function LevelCard({ progress: { level, games, fewest_games, has_ladder } }: { progress: Progress }) {
  const missing = fewest_games - games.filter(({ marks }) => !marks.length).length;
  const rung = numberText(level?.rung ?? 0);
  return (
    <Card
      look="cloth-lapis"
      title={t.progress.level()}
      answer={level ? levelName(level.rung) : t.progress.tooEarly()}
    >
      {level ? (
        <>
          <Stars rung={level.rung} label={t.progress.rung({ rung })} />
          <p>
            {t.progress.likely({
              rung,
              low: numberText(level.low),
              high: numberText(level.high),
              n: level.games,
            })}
          </p>
        </>
      ) : (
        <p>{has_ladder ? t.progress.needsUnaided({ n: missing }) : t.progress.noLadder()}</p>
      )}
    </Card>
  );
}

function leakOf({ costliest, kinds: losses, recent_games, games, fewest_games }: Progress) {
  if (!recent_games) {
    const whole = games.filter(({ marks }) => !marks.includes("partial")).length;
    return [t.progress.tooEarly(), t.progress.needsGames({ n: fewest_games - whole })] as const;
  }
  if (!costliest.length) return [t.progress.nowhere(), t.review.flawless()] as const;
  const total = (key: "points" | "share") =>
    losses.reduce((sum, each) => sum + (costliest.includes(each.kind) ? each[key] : 0), 0);
  const n = Math.round(total("points") * 10) / 10;
  const sentence = (costliest.length > 1 ? t.progress.costliestTwo : t.progress.costliest)({
    what: listText(costliest.map((kind) => t.lossTopics[kind]())),
    n,
    points: numberText(n),
    share: percentText(total("share")),
  });
  return [costliest.map((kind) => t.lossKinds[kind]()).join(" · "), sentence] as const;
}

export function Findings({ progress }: { progress: Progress }) {
  const [leak, sentence] = leakOf(progress);
  const opponent = progress.opponent as (typeof LADDER)[number];
  const rung = LADDER.indexOf(opponent) + 1;
  return (
    <div class="progress-findings">
      <LevelCard progress={progress} />
      <Card look="cloth-madder" title={t.progress.leak()} answer={leak}>
        <p>{sentence}</p>
        {progress.games.some(({ mistakes }) => mistakes) && (
          <a class="primary" href={links.shelf("mistakes")}>
            {t.progress.practise()}
          </a>
        )}
      </Card>
      <Card look="cloth-teal" title={t.progress.opponent()} answer={botName(opponent)}>
        <Stars rung={rung} label={t.progress.rung({ rung })} />
        <p>{t.botLines[opponent]()}</p>
        <TaskButton task={() => playAgainst(opponent)}>{t.progress.challenge()}</TaskButton>
      </Card>
    </div>
  );
}
