import "./progress.css";
import { useState } from "preact/hooks";
import { myProgress, type PlayedGame } from "../../api/improving";
import { Icon, Points } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { links } from "../../browser/router";
import { botName, characterName, listText } from "../../i18n/names";
import { figure } from "../../parts/coach/figures";
import { words as finalWords } from "../../parts/score/words";
import { playAgainst } from "../../parts/seating/play";
import { TaskButton } from "../../ui/controls";
import { Failure, Loading, Screen } from "../../ui/Screen";
import { dateText } from "../home/Games";
import { words as homeWords } from "../home/words";
import { Breakdown } from "./Breakdown";
import { Reviewing, useCaughtUp } from "./backlog";
import { LevelChart, LossChart } from "./Charts";
import { Findings } from "./Findings";
import { marks, words } from "./words";

const A_PAGE = 10;

const Game = ({ game }: { game: PlayedGame }) => (
  <li>
    <Portrait character={game.character} />
    <span class="progress-outcome">
      <span class="unseen">{characterName(game.character)}</span>
      <b>{game.won ? homeWords.won() : homeWords.lost()}</b>{" "}
      {words.against({ rivals: listText(game.rivals.map((bot) => (bot ? botName(bot) : words.person()))) })}
      <small>{dateText(game.ended)}</small>
    </span>
    <Points n={game.score} />
    <span class="progress-lost">
      <b>{words.lossATurn({ loss: figure(game.loss) })}</b>
      <small>
        {words.mistakes({ n: game.mistakes })}
        {game.marks.map((mark) => (
          <em key={mark}>{marks[mark]()}</em>
        ))}
      </small>
    </span>
    <a class="ghost" href={links.view({ kind: "tables", id: game.table }, "review")}>
      {finalWords.review()}
    </a>
  </li>
);

function Games({ games }: { games: PlayedGame[] }) {
  const [shown, setShown] = useState(A_PAGE);
  return (
    <section class="progress-games">
      <h2 class="ruled">{words.games()}</h2>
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
          {homeWords.more()}
        </button>
      )}
    </section>
  );
}

export function ProgressScreen() {
  const { value: progress, error } = useCaughtUp(myProgress);
  if (!progress) return error ? <Failure error={error} /> : <Loading text={words.loading()} />;
  const { games } = progress;
  return (
    <Screen title={words.title()} narrow={!games.length}>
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
          <p class="footnote">{words.method()}</p>
        </>
      )}
      {!games.length && !progress.reviewing && (
        <div class="screen-failure">
          <Icon name="at-oasis" />
          <p>{words.empty()}</p>
          <TaskButton task={() => playAgainst(progress.opponent)}>{homeWords.playNow()}</TaskButton>
        </div>
      )}
    </Screen>
  );
}
