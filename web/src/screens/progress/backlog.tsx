/** What depends on the player's reviewed games grows while the server reviews the rest. */
import "./progress.css";
import { useEffect, useState } from "preact/hooks";
import type { Backlog } from "../../api/improving";
import { t } from "../../i18n/phrases";
import { useLoad } from "../../ui/load";

const AGAIN_MS = 1_500;
const PAUSED_MS = 30_000;

/** As `useLoad`, and again for as long as games are waiting for their review. */
export function useCaughtUp<T extends Backlog>(ask: () => Promise<T>) {
  const [times, setTimes] = useState(0);
  const state = useLoad(ask, times);
  useEffect(() => {
    if (!state.value?.reviewing) return;
    const timer = setTimeout(
      () => setTimes(times + 1),
      state.value.paused || state.error ? PAUSED_MS : AGAIN_MS,
    );
    return () => clearTimeout(timer);
  }, [state]);
  return state;
}

export const Reviewing = ({ backlog: { reviewing: n, paused } }: { backlog: Backlog }) =>
  n > 0 ? (
    <p class="progress-reviewing" role="status">
      {paused ? t.progress.paused({ n }) : t.progress.reviewing({ n })}
      {!paused && <progress aria-hidden="true" />}
    </p>
  ) : null;
