import { useEffect, useState } from "preact/hooks";
import type { Summary } from "../../api/answers.generated";
import { isYourTurn, leaveTable, myGames } from "../../api/tables";
import { Points } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { links } from "../../browser/router";
import { dateText } from "../../i18n/formats";
import { botName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { roundName } from "../../parts/log/Log";
import { RematchButton } from "../../parts/score/Ending";
import { nameAmong } from "../../parts/sitters";
import { errorText } from "../../ui/errors";
import { useLoad } from "../../ui/load";
import { Shelf, Slip } from "./Shelf";

const REFRESH_MS = 20_000;
const RETRY_MS = 4_000;
const AT_FIRST = { running: 12, results: 6 };
const MOST = 10_000;

const isLent = ({ seats }: Summary, seat: number) => Boolean(seats[seat - 1]?.bot);

function headline(game: Summary): string {
  if (game.waiting) return t.home.waiting();
  if (isYourTurn(game)) return t.session.yourTurn();
  if (!game.over) {
    if (game.paused) return t.home.paused();
    return game.yours.some((seat) => isLent(game, seat)) ? t.home.lent() : t.home.othersTurn();
  }
  if (game.yours.length > 1 || !game.winners.length) return t.session.over();
  return game.yours.some((seat) => game.winners.includes(seat)) ? t.home.won() : t.home.lost();
}

function GameSlip({ game, refresh, remove }: { game: Summary } & Pick<Listed, "refresh" | "remove">) {
  const { id, over, waiting, round, seats, winners, event } = game;
  return (
    <Slip
      title={headline(game)}
      line={`${over || waiting ? "" : `${roundName(round)} · `}${dateText(game.updated)}`}
      source={
        event && (
          <a href={links.event(event.id)}>
            {t.events.fixture({ name: <bdi>{event.name}</bdi>, n: event.round })}
          </a>
        )
      }
      isDue={isYourTurn(game)}
      seats={seats.map(({ seat, kind, name, bot, character, score }) => (
        <li key={seat} class={winners.includes(seat) ? "home-winner" : ""}>
          <Portrait character={waiting ? null : character} seat={seat} />
          <span class="home-who">
            <bdi>{kind === "open" ? t.seatStates.open() : nameAmong(seat, seats)}</bdi>
            {bot && botName(bot) !== name && <small> {botName(bot)}</small>}
          </span>
          {!waiting && score !== null && <Points n={score} />}
        </li>
      ))}
      deletion={{
        name: t.home.delete(),
        title: t.home.deleteTitle(),
        line: consequence(game),
        // What will happen depends on who else is still there.
        onAsk: refresh,
        task: () => remove(game),
      }}
    >
      <a class={over ? "ghost" : "primary"} href={links.table(id)}>
        {over ? t.final.scores() : t.home.resume()}
      </a>
      {over && !event && <RematchButton table={game} class="ghost" />}
    </Slip>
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
  const [counts, setCounts] = useState(AT_FIRST);
  const { value: [running, results] = [], error } = useLoad(
    () => Promise.all([myGames(false, counts.running), myGames(true, counts.results)]),
    refreshes,
  );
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
  const known = [...(running?.games ?? []), ...(results?.games ?? [])];
  // A game that ends between the two answers is in both.
  const games = [...new Map(known.map((game) => [game.id, game])).values()].filter(
    ({ id }) => !deleted.includes(id),
  );
  function showMore(shelf: keyof typeof AT_FIRST) {
    setCounts({ ...counts, [shelf]: Math.min(counts[shelf] * 3, MOST) });
    refresh();
  }
  async function remove(game: Summary) {
    await leaveTable(game);
    setDeleted((others) => [...others, game.id]);
    refresh();
  }
  return {
    games,
    more: { running: running?.more, results: results?.more },
    showMore,
    error,
    refresh,
    remove,
  };
}

type Listed = ReturnType<typeof useGames>;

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
export function Games({ games, more, showMore, error, ...actions }: Listed) {
  const slip = (game: Summary) => <GameSlip key={game.id} game={game} {...actions} />;
  return (
    <>
      {error && (
        <p role="alert" class="aside-card">
          {errorText(error)}
        </p>
      )}
      <Shelf
        name="running"
        title={t.home.running()}
        more={more.running && t.home.moreRunning()}
        onMore={() => showMore("running")}
      >
        {games.filter(({ over }) => !over).map(slip)}
      </Shelf>
      <Shelf
        name="results"
        title={t.home.results()}
        more={more.results && t.home.more()}
        onMore={() => showMore("results")}
      >
        {games.filter(({ over }) => over).map(slip)}
      </Shelf>
    </>
  );
}
