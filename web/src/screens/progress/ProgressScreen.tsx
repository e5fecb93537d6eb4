import type { ReviewedGame } from "../../api/answers.generated";
import { dateText } from "../../i18n/formats";
import "./progress.css";
import { useState } from "preact/hooks";
import { myProgress } from "../../api/improving";
import { Icon, Points } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { links } from "../../browser/router";
import { listText, numberText } from "../../i18n/formats";
import { botName, characterName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { playAgainst } from "../../parts/starts";
import { TaskButton } from "../../ui/controls";
import { Loading, Screen } from "../../ui/Screen";
import { Breakdown } from "./Breakdown";
import { Reviewing, useCaughtUp } from "./backlog";
import { LevelChart, LossChart } from "./Charts";
import { Findings } from "./Findings";

const A_PAGE = 10;

const Game = ({ game }: { game: ReviewedGame }) => (
  <li>
    <Portrait character={game.character} />
    <span class="progress-outcome">
      <span class="unseen">{characterName(game.character)}</span>

      {t.progress.against({
        result: (
          <b>
            {game.marks.includes("provisional")
              ? t.final.provisional()
              : game.won
                ? t.home.won()
                : t.home.lost()}
          </b>
        ),
        rivals: listText(game.rivals.map((bot) => (bot ? botName(bot) : t.progress.person()))),
      })}
      <small>{dateText(game.ended)}</small>
    </span>
    <Points n={game.score} />
    <span class="progress-lost">
      <b>{t.progress.lossATurn({ loss: numberText(game.loss) })}</b>
      <small>
        {t.progress.mistakes({ n: game.mistakes })}
        {game.marks.map((mark) => (
          <em key={mark}>{t.helpMarks[mark]()}</em>
        ))}
      </small>
    </span>
    <a class="ghost" href={links.view({ kind: game.kind, id: game.table }, "review")}>
      {t.final.review()}
    </a>
  </li>
);

function Games({ games }: { games: ReviewedGame[] }) {
  const [shown, setShown] = useState(A_PAGE);
  return (
    <section class="progress-games">
      <h2 class="ruled">{t.progress.games()}</h2>
      <ul>
        {games
          .slice(-shown)
          .reverse()
          .map((game) => (
            <Game key={game.table} game={game} />
          ))}
      </ul>
      {games.length > shown && (
        <button type="button" class="ghost" onClick={() => setShown(shown * 3)}>
          {t.home.more()}
        </button>
      )}
    </section>
  );
}

export function ProgressScreen() {
  const { value: progress, error } = useCaughtUp(myProgress);
  if (!progress) return <Loading error={error} text={t.progress.loading()} />;
  const { games } = progress;
  return (
    <Screen title={t.progress.title()} narrow={!games.length}>
      <Reviewing backlog={progress} />
      {games.length > 0 && (
        <>
          <Findings progress={progress} />
          {games.length > 1 && (
            <div class="progress-pair">
              <LossChart games={games} />
              <LevelChart games={games} />
            </div>
          )}
          <Breakdown progress={progress} />
          <Games games={games} />
          <p class="footnote">{t.progress.method()}</p>
        </>
      )}
      {!games.length && !progress.reviewing && (
        <div class="screen-failure">
          <Icon name="at-oasis" />
          <p>{t.progress.empty()}</p>
          <TaskButton task={() => playAgainst(progress.opponent)}>{t.home.playNow()}</TaskButton>
        </div>
      )}
    </Screen>
  );
}
