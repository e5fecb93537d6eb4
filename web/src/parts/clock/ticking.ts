/** The open table's clock: asked for when the turn passes, and run on by the page in between. */
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Times } from "../../api/answers.generated";
import { call } from "../../api/client";
import type { LiveTable } from "../../api/live";
import type { TableView } from "../../api/table";
import { tablePath } from "../../api/tables";

const RETRY_MS = 5_000;
const DRIFT_MS = 2_000;

/** Only the few words that show a time read this, so that the table is not drawn again. */
export const reading = signal<(Times & { at: number }) | null>(null);

/** The device's clock may be set at any time, so the page counts by its own. */
const secondsSince = (at: number) => Math.max(0, performance.now() - at) / 1000;

/** Until the server says who is next, nobody's time runs. */
function stop(): void {
  const last = reading.peek();
  if (!last?.running) return;
  const used = last.used.map(
    (time, index) => time + (index + 1 === last.running ? secondsSince(last.at) : 0),
  );
  reading.value = { used, running: null, left: null, at: performance.now() };
}

export function useClock(live: LiveTable, { id, seat, seats, notes, over, position }: TableView): void {
  const isPerson = seat && !seats[seat - 1]?.bot;
  const begun = live.steps.value.findLast(({ events }) => events.some(({ type }) => type === "turn"));
  const turn = isPerson ? `${seat} ${position.phase} ${begun?.number} ${notes.length}` : "";
  const offline = live.status.value === "offline";
  useEffect(() => {
    let [wanted, timer] = [true, 0];
    async function ask() {
      const times = await call<Times>("GET", `${tablePath(id)}/clock`).catch(() => null);
      if (!wanted) return;
      if (times) reading.value = { ...times, at: performance.now() };
      else timer = setTimeout(ask, RETRY_MS);
    }
    if (!offline) ask();
    // The page's own clock stands still while the device sleeps. Then the two part, and the server is asked.
    let lead = Date.now() - performance.now();
    const watch = setInterval(() => {
      const before = lead;
      lead = Date.now() - performance.now();
      if (Math.abs(lead - before) > DRIFT_MS) ask();
    }, 1000);
    return () => {
      clearInterval(watch);
      wanted = false;
      clearTimeout(timer);
      stop();
    };
  }, [id, turn, over, offline]);
  useEffect(
    () => () => {
      reading.value = null;
    },
    [id],
  );
}

/** The seconds since the reading. While `ticking`, the caller is drawn again each second. */
export function usePassed(ticking: boolean): number {
  const [, setTick] = useState(0);
  const at = reading.value?.at ?? 0;
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), 1000);
    return () => clearInterval(timer);
  }, [ticking, at]);
  return ticking ? secondsSince(at) : 0;
}
