/** What there is to do while another person has the turn: remind them, or play in another game. */

import { useEffect, useState } from "preact/hooks";
import type { LiveTable } from "../../api/live";
import type { TableView } from "../../api/table";
import { isYourTurn, myGames } from "../../api/tables";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { obstacle } from "../../parts/alerts/push";
import { Share } from "../../parts/seating/Share";
import { useSeatName } from "../../parts/sitters";
import { CloseButton } from "../../ui/CloseButton";
import { useLoad } from "../../ui/load";
import { Sheet } from "../../ui/Sheet";

const DUE_GAMES = 24;
const REFRESH_MS = 20_000;

/** The seat of the other person for whom a player at this screen waits. */
function awaited({ yours: own, seat, seats }: TableView): number | null {
  return seat && own.length > 0 && !own.includes(seat) && !seats[seat - 1]?.bot ? seat : null;
}

/** Offers a message for the person whose turn it is. Its link is the spectators': their key brings the seat. */
export function Reminder({ table }: { table: TableView }) {
  const [open, setOpen] = useState(false);
  const name = useSeatName();
  const seat = awaited(table);
  if (!seat) return null;
  const [who, why] = [name(seat), obstacle()];
  return (
    <>
      <button type="button" class="ghost" onClick={() => setOpen(true)}>
        {t.alerts.remind()}
      </button>
      {open && (
        <Sheet title={t.alerts.remind()} shape="small" onClose={() => setOpen(false)}>
          {why === "plainHttp" && <p>{t.alertObstacles[why]()}</p>}
          <p>{t.alerts.remindLine({ who: <bdi>{who}</bdi> })}</p>
          <Share
            link={links.table(table.id)}
            label={t.alerts.message()}
            message={t.alerts.yourTurn({ who })}
          />
        </Sheet>
      )}
    </>
  );
}

/** The player's other games that wait for them: those with people first, and the longest wait first. */
function useDueGames(id: string, wanted: boolean) {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    if (!wanted) return;
    const timer = setInterval(() => document.hidden || setTicks((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, [wanted]);
  const { value: games = [] } = useLoad(
    async () => (wanted ? (await myGames(false, DUE_GAMES)).games : []),
    wanted && ticks,
  );
  return games
    .filter((game) => game.id !== id && isYourTurn(game))
    .sort((a, b) => Number(b.shared) - Number(a.shared) || a.updated - b.updated);
}

/** The card for the side of the table, if there is anything to offer. Once closed, it stays so until one's turn. */
export function useWaiting(live: LiveTable, table: TableView) {
  const seat = awaited(table);
  const due = useDueGames(table.id, seat !== null);
  const [closed, setClosed] = useState(false);
  const hasTurn = table.yours.includes(table.seat ?? 0);
  useEffect(() => setClosed(false), [hasTurn]);
  const untold = obstacle() && live.presence.value.some((each) => each.seat === seat && !each.connected);
  const [next] = due;
  if (!seat || closed || !(next || untold)) return undefined;
  return (
    <section class="aside-card paper" data-area="waiting">
      <h2>{next ? t.alerts.due({ n: due.length }) : t.alerts.away()}</h2>
      <CloseButton onClick={() => setClosed(true)} />
      {next && (
        <a class="primary" href={links.table(next.id)}>
          {t.alerts.next()}
        </a>
      )}
      {untold && <Reminder table={table} />}
    </section>
  );
}
