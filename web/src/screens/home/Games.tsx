import { useEffect, useState } from "preact/hooks";
import { myTables } from "../../api/client";
import { deleteTable } from "../../api/seats";
import type { Summary } from "../../api/table";
import { Points } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { links } from "../../browser/router";
import { locale } from "../../i18n/formats";
import { botName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { roundName } from "../../parts/log/Log";
import { RematchButton } from "../../parts/score/Ending";
import { nameAmong } from "../../parts/sitters";
import { Confirm } from "../../ui/Confirm";
import { errorText } from "../../ui/errors";
import { Glyph } from "../../ui/Glyph";
import { useLoad } from "../../ui/load";

const REFRESH_MS = 20_000;
const RETRY_MS = 4_000;
const RESULTS_A_PAGE = 6;

const isLent = ({ seats }: Summary, seat: number) => Boolean(seats[seat - 1]?.bot);
export const isYourTurn = (game: Summary) =>
  game.seat !== null && game.yours.includes(game.seat) && !isLent(game, game.seat);

function headline(game: Summary): string {
  if (game.waiting) return t.home.waiting();
  if (isYourTurn(game)) return t.session.yourTurn();
  if (!game.over) {
    if (game.paused) return t.home.paused();
    return game.yours.some((seat) => isLent(game, seat)) ? t.home.lent() : t.home.othersTurn();
  }
  if (game.yours.length > 1) return t.session.over();
  return game.yours.some((seat) => game.winners.includes(seat)) ? t.home.won() : t.home.lost();
}

export const dateText = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(locale(), {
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
              <bdi>{kind === "open" ? t.seatStates.open() : nameAmong(seat, seats)}</bdi>
              {bot && botName(bot) !== name && <small> {botName(bot)}</small>}
            </span>
            {!waiting && <Points n={score} />}
          </li>
        ))}
      </ul>
      <p class="button-row">
        <a class={over ? "ghost" : "primary"} href={links.table(id)}>
          {over ? t.final.scores() : t.home.resume()}
        </a>
        {over && <RematchButton id={id} rematch={game.rematch} class="ghost" />}
        <button type="button" class="corner-button" aria-label={t.home.delete()} onClick={onDelete}>
          <Glyph name="bin" />
        </button>
      </p>
    </li>
  );
}

function consequence({ shared, waiting, over }: Summary): string {
  if (!shared) return waiting ? t.home.deleteInvited() : t.home.deleteAlone();
  if (waiting) return t.home.deleteWaiting();
  return over ? t.home.deleteShared() : t.home.deleteRunning();
}

/** The player's games, kept up to date. */
export function useGames() {
  const [deleted, setDeleted] = useState<string[]>([]);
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
  const games = known.filter(({ id }) => !deleted.includes(id));
  async function remove(game: Summary) {
    await deleteTable(game.id);
    setDeleted((others) => [...others, game.id]);
    refresh();
  }
  return { games, error, refresh, remove };
}

/** The way back into a game that waits for the player, for the list may lie below the fold. */
export function Resume({ games }: { games: Summary[] }) {
  const due = games.find(isYourTurn);
  return due ? (
    <a class="primary" href={links.table(due.id)}>
      {t.home.resume()}
    </a>
  ) : null;
}

/** The games to resume, then the results. */
export function Games({ games, error, refresh, remove }: ReturnType<typeof useGames>) {
  const [doomedId, setDoomedId] = useState("");
  const doomed = games.find(({ id }) => id === doomedId);
  function askToDelete({ id }: Summary) {
    setDoomedId(id);
    // What will happen depends on who else is still there.
    refresh();
  }
  const [shown, setShown] = useState(RESULTS_A_PAGE);
  const results = games.filter(({ over }) => over);
  const shelf = (title: string, some: Summary[]) =>
    some.length > 0 && (
      <section class="home-games">
        <h2 class="ruled">{title}</h2>
        <ul>
          {some.map((game) => (
            <GameSlip key={game.id} game={game} onDelete={() => askToDelete(game)} />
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
        t.home.running(),
        games.filter(({ over }) => !over),
      )}
      {shelf(t.home.results(), results.slice(0, shown))}
      {results.length > shown && (
        <button type="button" class="ghost" onClick={() => setShown(shown * 3)}>
          {t.home.more()}
        </button>
      )}
      {doomed && (
        <Confirm
          title={t.home.deleteTitle()}
          verb={t.home.delete()}
          task={() => remove(doomed)}
          onClose={() => setDoomedId("")}
        >
          {consequence(doomed)}
        </Confirm>
      )}
    </>
  );
}
