import { isOffered } from "../../api/transport";
import "./home.css";
import { useState } from "preact/hooks";
import { serverInfo } from "../../api/client";
import { myShelves } from "../../api/improving";
import { Icon } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { links } from "../../browser/router";
import { CHARACTERS } from "../../components";
import { characterName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Luggage } from "../../parts/local/Luggage";
import { playAgainst } from "../../parts/starts";
import { Backdrop } from "../../ui/Backdrop";
import { Described, LanguagePicker, TaskButton } from "../../ui/controls";
import { Glyph } from "../../ui/Glyph";
import { useLoad } from "../../ui/load";
import { Credit } from "../../ui/Screen";
import { Events } from "../events/Events";
import { startGuide } from "../guide/Guide";
import { useCaughtUp } from "../progress/backlog";
import { Analyses } from "./Analyses";
import { Games, Resume, useGames } from "./Games";

/** Asking also has the server review the player's latest games. */
function PuzzlesWay() {
  const [mistakes, collection] = useCaughtUp(() => myShelves()).value?.shelves ?? [];
  const due = (mistakes?.due ?? 0) + (collection?.due ?? 0);
  const line = due ? t.puzzles.due({ n: due }) : mistakes?.new ? t.puzzles.ownLine() : t.puzzles.homeLine();
  return (
    <a class="home-puzzles" href={links.puzzles}>
      <Icon name="black_die" />
      <Described name={t.puzzles.title()} line={line} />
    </a>
  );
}

/** Every list is asked for afresh once games have been added from a file. */
export function Home() {
  const [additions, setAdditions] = useState(0);
  return <HomePage key={additions} onAdded={() => setAdditions(additions + 1)} />;
}

function HomePage({ onAdded }: { onAdded(): void }) {
  const own = useGames();
  const server = useLoad(serverInfo).value;
  return (
    <div class="home">
      <header class="screen-bar">
        <a class="ghost" href={links.rules}>
          <Icon name="book" /> {t.rules.short()}
        </a>
        <Resume games={own.games} />
        <LanguagePicker />
      </header>
      <main>
        <section class="home-chart paper">
          <Backdrop />
          <div class="home-cartouche">
            <h1>
              <i>{t.printed.titleAbove()}</i> Marco Polo
            </h1>
            <p>{t.home.pitch()}</p>
            <TaskButton task={() => playAgainst("novice")}>{t.home.playNow()}</TaskButton>
            <p class="footnote">{t.home.playNowLine()}</p>
          </div>
          <ul class="home-cast">
            {CHARACTERS.map((character, index) => (
              <li key={character} class={`s${(index % 4) + 1}`} data-explain={character}>
                <Portrait character={character} />
                <span class="unseen">{characterName(character)}</span>
              </li>
            ))}
          </ul>
        </section>
        <nav class="home-ways">
          <TaskButton class="home-learn" task={startGuide}>
            <Icon name="camel" />
            <Described name={t.home.learn()} line={t.home.learnLine()} />
          </TaskButton>
          <a class="home-new" href={links.setup}>
            <Icon name="at-samarcanda" />
            <Described name={t.home.setUp()} line={t.home.setUpLine()} />
          </a>
          <PuzzlesWay />
          <a class="home-analyse" href={links.analysis}>
            <Icon name="lamp" />
            <Described name={t.home.analyse()} line={t.analysis.homeLine()} />
          </a>
        </nav>
        <p class="home-byways">
          <a class="ghost" href={links.lessons}>
            <Icon name="book" /> {t.lessons.title()}
          </a>
          <a class="ghost" href={links.progress}>
            <Glyph name="chart" /> {t.progress.title()}
          </a>
          {isOffered("company") && (
            <a class="ghost" href={links.newEvent}>
              <Glyph name="cup" /> {t.home.events()}
            </a>
          )}
        </p>
        {server?.compiled === false && <p class="home-plain paper">{t.home.plain()}</p>}
        {isOffered("company") && <Events />}
        <Games {...own} />
        <Analyses />
      </main>
      <footer>
        {isOffered("company") && (
          <p class="home-key">
            <a href={links.key}>{t.player.title()}</a>
          </p>
        )}
        {isOffered("luggage") && <Luggage onAdded={onAdded} />}
        <Credit />
      </footer>
    </div>
  );
}
