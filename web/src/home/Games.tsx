import { useEffect, useState } from "preact/hooks";
import { deleteTable, myTables } from "../api/client";
import type { Summary } from "../api/table";
import { seatsOf } from "../api/wallet";
import { Points } from "../art";
import { RematchButton } from "../final/Ending";
import { words as finalWords } from "../final/words";
import { botName } from "../i18n/names";
import { roundName } from "../log/Log";
import { states } from "../menu/words";
import { Portrait } from "../portraits/Portrait";
import { links } from "../router";
import { seatName } from "../session/seats";
import { words as sessionWords } from "../session/words";
import { settings } from "../settings";
import { TaskButton } from "../ui/controls";
import { errorText } from "../ui/errors";
import { Glyph } from "../ui/Glyph";
import { useLoad } from "../ui/load";
import { Sheet } from "../ui/Sheet";
import { words as common } from "../ui/words";
import { words } from "./words";

const REFRESH_MS = 20_000;
const RETRY_MS = 4_000;
const RESULTS_A_PAGE = 6;

const isYourTurn = ({ seat, yours }: Summary) => seat !== null && yours.includes(seat);

function headline(game: Summary): string {
  if (game.waiting) return words.waiting();
  if (!game.over) return isYourTurn(game) ? sessionWords.yourTurn() : words.othersTurn();
  if (game.yours.length > 1) return sessionWords.over();
  return game.yours.some((seat) => game.winners.includes(seat)) ? words.won() : words.lost();
}

const dateText = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(settings.language.value === "en" ? "en-GB" : "fr", {
    dateStyle: "medium",
    timeStyle: "short",
  });

function GameSlip({ game, onDelete }: { game: Summary; onDelete(): void }) {
  const { id, over, waiting, round, seats, winners } = game;
  return (
    <li class={`home-game paper ${isYourTurn(game) ? "home-due" : ""}`}>
      <header>
        <h3>{headline(game)}</h3>
        <p class="footnote">
          {!over && !waiting && `${roundName(round)} · `}
          {dateText(game.updated)}
        </p>
      </header>
      <ul>
        {seats.map(({ seat, kind, name, bot, character, score }) => (
          <li key={seat} class={winners.includes(seat) ? "home-winner" : ""}>
            <Portrait character={waiting ? null : character} seat={seat} />
            <span class="home-who">
              <bdi>{kind === "open" ? states.open() : seatName(seat, name)}</bdi>
              {bot && botName(bot) !== name && <small> {botName(bot)}</small>}
            </span>
            {!waiting && <Points n={score} />}
          </li>
        ))}
      </ul>
      <p class="button-row">
        <a class={over ? "ghost" : "primary"} href={links.table(id)}>
          {over ? finalWords.scores() : words.resume()}
        </a>
        {over && <RematchButton id={id} rematch={null} class="ghost" />}
        <button type="button" class="corner-button" aria-label={words.delete()} onClick={onDelete}>
          <Glyph name="bin" />
        </button>
      </p>
    </li>
  );
}

function Deletion({ game, onClose }: { game: Summary; onClose(): void }) {
  const shared = game.seats.some(({ seat, kind }) => kind === "human" && !game.yours.includes(seat));
  return (
    <Sheet title={words.deleteTitle()} shape="small" onClose={onClose}>
      <p>{!shared ? words.deleteAlone() : game.over ? words.deleteShared() : words.deleteRunning()}</p>
      <p class="button-row">
        <button type="button" class="ghost" onClick={onClose}>
          {common.cancel()}
        </button>
        <TaskButton task={() => deleteTable(game.id).then(onClose)}>{words.delete()}</TaskButton>
      </p>
    </Sheet>
  );
}

/** This browser's games, kept up to date. */
export function useGames() {
  const [refreshes, setRefreshes] = useState(0);
  const { value: known = [], error } = useLoad(myTables, refreshes);
  const refresh = () => setRefreshes((count) => count + 1);
  useEffect(() => {
    const ifSeen = () => document.hidden || refresh();
    const timer = setInterval(ifSeen, error ? RETRY_MS : REFRESH_MS);
    const leaving = new AbortController();
    addEventListener("online", ifSeen, { signal: leaving.signal });
    document.addEventListener("visibilitychange", ifSeen, { signal: leaving.signal });
    return () => {
      clearInterval(timer);
      leaving.abort();
    };
  }, [!error]);
  // After a failed refresh the list is the last one, which may hold a game that has been deleted since.
  const games = known.filter(({ id }) => seatsOf(id).length > 0);
  return { games, error, refresh };
}

/** The way back into a game that waits for the player, for the list may lie below the fold. */
export function Resume({ games }: { games: Summary[] }) {
  const due = games.find(isYourTurn);
  return due ? (
    <a class="primary" href={links.table(due.id)}>
      {words.resume()}
    </a>
  ) : null;
}

/** The games to resume, then the results. */
export function Games({ games, error, refresh }: ReturnType<typeof useGames>) {
  const [doomed, setDoomed] = useState<Summary | null>(null);
  const [shown, setShown] = useState(RESULTS_A_PAGE);
  const results = games.filter(({ over }) => over);
  const shelf = (title: string, some: Summary[]) =>
    some.length > 0 && (
      <section class="home-games">
        <h2 class="ruled">{title}</h2>
        <ul>
          {some.map((game) => (
            <GameSlip key={game.id} game={game} onDelete={() => setDoomed(game)} />
          ))}
        </ul>
      </section>
    );
  return (
    <>
      {error && (
        <p role="alert" class="aside-card">
          {errorText(error)}
        </p>
      )}
      {shelf(
        words.running(),
        games.filter(({ over }) => !over),
      )}
      {shelf(words.results(), results.slice(0, shown))}
      {results.length > shown && (
        <button type="button" class="ghost" onClick={() => setShown(shown * 3)}>
          {words.more()}
        </button>
      )}
      {doomed && (
        <Deletion
          game={doomed}
          onClose={() => {
            setDoomed(null);
            refresh();
          }}
        />
      )}
    </>
  );
}
