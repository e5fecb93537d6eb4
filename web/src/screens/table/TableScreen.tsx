import "./table.css";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { LiveTable } from "../../api/live";
import { t } from "../../i18n/phrases";
import { Sitters } from "../../parts/sitters";
import { Failure, Loading } from "../../ui/Screen";
import { tell, withdraw } from "../../ui/Toasts";
import { Game } from "./Game";
import { Lobby } from "./Lobby";
import { Playback } from "./playback";

interface TableScreenProps {
  id: string;
  invitation?: string;
}

/** A table, from its invitation to its final score. */
export function TableScreen({ id, invitation }: TableScreenProps) {
  const live = useMemo(() => new LiveTable(id), [id]);
  const playback = useMemo(() => new Playback(live), [live]);
  useEffect(
    () => () => {
      live.close();
      playback.close();
    },
    [live],
  );
  const [table, presence, frame] = [live.table.value, live.presence.value, playback.frame.value];
  const offline = live.status.value === "offline";
  // What went wrong while the banner was up goes with it.
  useLayoutEffect(() => (offline ? () => withdraw(({ kind }) => kind === "error") : undefined), [offline]);
  const sitters = useMemo(
    () =>
      (table?.seats ?? []).map(({ seat, name, bot }) => ({
        name,
        bot: bot ?? undefined,
        away: !bot && presence.some((each) => each.seat === seat && !each.connected),
      })),
    [JSON.stringify(table?.seats), presence],
  );

  const seated = useRef(false);
  const isSeated = Boolean(table?.yours.length) && !live.failure.value;
  useEffect(() => {
    if (seated.current && !isSeated && !live.failure.peek()) tell(t.session.seatGone(), "error");
    seated.current = isSeated;
  }, [isSeated]);

  const failure = live.failure.value;
  if (failure) return <Failure error={failure} />;
  if (!table || !frame) return <Loading text={offline ? t.session.offline() : undefined} />;
  return (
    <Sitters.Provider value={sitters}>
      {table.waiting || invitation ? (
        <Lobby live={live} table={table} invitation={invitation} />
      ) : (
        <Game live={live} table={table} frame={frame} skip={playback.skip} />
      )}
      <div class="session-status" role="status" aria-live={frame.ahead ? "off" : undefined}>
        {offline && <p class="session-offline">{t.session.offline()}</p>}
        {!offline && frame.ahead && <p class="session-sending">{t.session.sending()}</p>}
      </div>
    </Sitters.Provider>
  );
}
