import "./home.css";
import { useRef, useState } from "preact/hooks";
import { uploadRecord } from "../../api/analyses";
import { serverInfo } from "../../api/client";
import { myShelves } from "../../api/improving";
import { Icon } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { words as artWords } from "../../art/words";
import { go, links } from "../../browser/router";
import { CHARACTERS } from "../../components";
import { characterName } from "../../i18n/names";
import { words as ruleWords } from "../../parts/rules/words";
import { playAgainst } from "../../parts/seating/play";
import { Backdrop } from "../../ui/Backdrop";
import { Described, LanguagePicker, TaskButton } from "../../ui/controls";
import { Glyph } from "../../ui/Glyph";
import { attempt, useLoad } from "../../ui/load";
import { Credit } from "../../ui/Screen";
import { words as analysisWords } from "../analysis/words";
import { words as editorWords } from "../editor/words";
import { Events } from "../events/Events";
import { words as eventWords } from "../events/words";
import { startGuide } from "../guide/Guide";
import { words as keyWords } from "../key/words";
import { useCaughtUp } from "../progress/backlog";
import { words as progressWords } from "../progress/words";
import { words as puzzleWords } from "../puzzles/words";
import { Analyses } from "./Analyses";
import { Games, Resume, useGames } from "./Games";
import { words } from "./words";

/** Asking also has the server review the player's latest games. */
function PuzzlesWay() {
  const [mistakes, collection] = useCaughtUp(() => myShelves()).value?.shelves ?? [];
  const due = (mistakes?.due ?? 0) + (collection?.due ?? 0);
  const line = due
    ? puzzleWords.due({ n: due })
    : mistakes?.new
      ? puzzleWords.ownLine()
      : puzzleWords.homeLine();
  return (
    <a class="home-puzzles" href={links.puzzles}>
      <Icon name="black_die" />
      <Described name={puzzleWords.title()} line={line} />
    </a>
  );
}

async function openRecord(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  const stored = file && (await attempt(uploadRecord(file)));
  // Otherwise the same file, once mended, could not be chosen again.
  input.value = "";
  if (stored) go(links.view(stored));
}

export function Home() {
  const file = useRef<HTMLInputElement>(null);
  const own = useGames();
  const server = useLoad(serverInfo).value;
  const [uploading, setUploading] = useState(false);
  function upload(input: HTMLInputElement): void {
    setUploading(true);
    void openRecord(input).finally(() => setUploading(false));
  }
  return (
    <div class="home">
      <header class="screen-bar">
        <a class="ghost" href={links.rules}>
          <Icon name="book" /> {ruleWords.short()}
        </a>
        <Resume games={own.games} />
        <LanguagePicker />
      </header>
      <main>
        <section class="home-chart paper">
          <Backdrop />
          <div class="home-cartouche">
            <h1>
              <i>{artWords.titleAbove()}</i> Marco Polo
            </h1>
            <p>{words.pitch()}</p>
            <TaskButton task={() => playAgainst("novice")}>{words.playNow()}</TaskButton>
            <p class="footnote">{words.playNowLine()}</p>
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
            <Described name={words.learn()} line={words.learnLine()} />
          </TaskButton>
          <a class="home-new" href={links.setup}>
            <Icon name="at-samarcanda" />
            <Described name={words.setUp()} line={words.setUpLine()} />
          </a>
          <PuzzlesWay />
          <a class="home-analyse" href={links.analysis}>
            <Icon name="lamp" />
            <Described name={analysisWords.title()} line={analysisWords.homeLine()} />
          </a>
        </nav>
        <p class="home-byways">
          <a class="ghost" href={links.progress}>
            <Glyph name="chart" /> {progressWords.title()}
          </a>
          <a class="ghost" href={links.editor}>
            <Icon name="atlas" /> {editorWords.title()}
          </a>
          <button
            type="button"
            class="ghost home-open"
            title={words.openLine()}
            aria-busy={uploading}
            onClick={() => uploading || file.current?.click()}
          >
            <Icon name="contract" /> {uploading ? words.opening() : words.open()}
          </button>
          <input ref={file} type="file" hidden onChange={(event) => upload(event.currentTarget)} />
        </p>
        {server?.compiled === false && <p class="home-plain paper">{words.plain()}</p>}
        <Events />
        <Games {...own} />
        <Analyses />
      </main>
      <footer>
        <p class="home-key">
          <a href={links.newEvent}>{eventWords.organise()}</a>
          <a href={links.key}>{keyWords.title()}</a>
        </p>
        <Credit />
      </footer>
    </div>
  );
}
