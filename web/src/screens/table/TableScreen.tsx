import "./table.css";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { claimSeats } from "../../api/client";
import { LiveTable } from "../../api/live";
import { wallet } from "../../api/wallet";
import { t } from "../../i18n/phrases";
import { Sitters } from "../../parts/sitters";
import { useLoad } from "../../ui/load";
import { Failure, Loading } from "../../ui/Screen";
import { tell, withdraw } from "../../ui/Toasts";
import { Game } from "./Game";
import { Lobby } from "./Lobby";
import { Playback } from "./playback";

interface TableScreenProps {
  id: string;
  invitation?: string;
}

/** A table, from its invitation to its final score. It starts afresh when this browser's seats there change. */
export function TableScreen({ id, invitation }: TableScreenProps) {
  const tokens = JSON.stringify(wallet.value[id]?.tokens);
  // The player's key may hold a seat for which this browser has no token, or one that has stopped working.
  const { value: asked, error } = useLoad(() => claimSeats(id).then(() => true));
  const seated = useRef(false);
  useEffect(() => {
    if (seated.current && !tokens) tell(t.session.seatGone(), "error");
    seated.current = Boolean(tokens);
  }, [tokens]);
  return asked || error ? <Sitting key={tokens} id={id} invitation={invitation} /> : <Loading />;
}

function Sitting({ id, invitation }: TableScreenProps) {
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

  // Whenever seats have changed hands, a token may have stopped working, or the key may hold a seat.
  const failure = live.failure.value;
  const refused = failure?.code === "bad_token";
  const claim = useLoad(
    async () => (table || refused) && claimSeats(id).then(() => refused),
    JSON.stringify([table?.seats, table?.links, refused]),
  );

  if (refused && !claim.value && !claim.error) return <Loading />;
  if (failure) return <Failure error={failure} />;
  if (!table || !frame) return <Loading text={offline ? t.session.offline() : undefined} />;
  return (
    <Sitters.Provider value={sitters}>
      {table.waiting || invitation ? (
        <Lobby live={live} table={table} invitation={invitation} />
      ) : (
        <Game live={live} table={table} frame={frame} skip={playback.skip} />
      )}
      <div class="session-status" role="status">
        {offline && <p class="session-offline">{t.session.offline()}</p>}
      </div>
    </Sitters.Provider>
  );
}
