import { t } from "../../i18n/phrases";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const padded = (n: number) => String(Math.floor(n)).padStart(2, "0");

/** As on a clock's face: "4:07", "2 h 05", "3 d 4 h". */
export function timeText(seconds: number): string {
  if (seconds < HOUR) return `${Math.floor(seconds / MINUTE)}:${padded(seconds % MINUTE)}`;
  const hours = t.clock.hours({ n: Math.floor((seconds % DAY) / HOUR) });
  if (seconds < DAY) return `${hours}\u00a0${padded((seconds % HOUR) / MINUTE)}`;
  return `${t.clock.shortDays({ n: Math.floor(seconds / DAY) })}\u00a0${hours}`;
}

export function limitText(seconds: number): string {
  if (seconds % DAY === 0) return t.clock.days({ n: seconds / DAY });
  if (seconds % HOUR === 0) return t.clock.hours({ n: seconds / HOUR });
  return seconds % MINUTE === 0 ? t.clock.minutes({ n: seconds / MINUTE }) : timeText(seconds);
}

export const limitLine = (seconds?: number) =>
  seconds ? t.clock.limitLine({ time: limitText(seconds) }) : t.clock.noLimitLine();

/** Those that the set-up form offers. 0 is none. */
export const LIMITS = [0, 2 * MINUTE, 5 * MINUTE, HOUR, DAY, 3 * DAY];
