import "./session.css";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { LiveTable } from "../api/live";
import { Lobby } from "../lobby/Lobby";
import { Failure, Loading } from "../ui/Screen";
import { withdraw } from "../ui/Toasts";
import { Game } from "./Game";
import { Playback } from "./playback";
import { Sitters } from "./seats";
import { words } from "./words";

/** A table, from its invitation to its final score. */
export function Session({ id, invitation }: { id: string; invitation?: string }) {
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

  if (live.failure.value) return <Failure error={live.failure.value} />;
  if (!table || !frame) return <Loading text={offline ? words.offline() : undefined} />;
  return (
    <Sitters.Provider value={sitters}>
      {table.waiting || invitation ? (
        <Lobby live={live} table={table} invitation={invitation} />
      ) : (
        <Game live={live} table={table} frame={frame} skip={playback.skip} />
      )}
      <div role="status">{offline && <p class="session-offline">{words.offline()}</p>}</div>
    </Sitters.Provider>
  );
}
