/** A letter for each thing that can be played now, so that none is more than a key or two away. */
import "./letters.css";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** All but the shortcuts' E, H and U. */
const LETTERS = [..."asdfgjklqwrtyiopzxcvbnm"];
const LIVE = '.table:not([data-asks="wait"])';
/** The first have their pick of the letters, which therefore seldom change. */
const PLAYABLE = [
  '[data-target^="space:"]:is([data-state="lit"], [data-state="usable"])',
  '[data-target]:not([data-target^="die:"], [data-target^="level:"]):is([data-state="lit"], [data-state="usable"])',
  '[data-target^="goal:"][data-state="chosen"]',
  '.question button:not([data-target], [aria-disabled="true"]), .aside-card :is(.primary, .ghost)',
  '[data-tab], [data-do="bonus"], [data-do="peek"], [data-do="restart"]:enabled',
  '[data-target^="level:"][data-state="lit"]',
];

const favourite = ({ dataset }: HTMLElement) =>
  [...(dataset.target ?? dataset.do ?? dataset.tab ?? "")].reduce(
    (hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973,
    0,
  );

/** Once the letters run out they are shared, and a second press goes to the second thing. */
export function lettered(room: HTMLElement): Map<HTMLElement, string> {
  const table = room.querySelector(LIVE);
  const things = PLAYABLE.flatMap((selector) => [...(table?.querySelectorAll<HTMLElement>(selector) ?? [])]);
  const letters = new Map<HTMLElement, string>();
  let free: string[] = [];
  for (const thing of new Set(things.filter((thing) => thing.offsetParent))) {
    if (!free.length) free = LETTERS;
    const from = favourite(thing) % LETTERS.length;
    const letter = free.find((letter) => LETTERS.indexOf(letter) >= from) ?? (free[0] as string);
    free = free.filter((other) => other !== letter);
    letters.set(thing, letter);
  }
  return letters;
}

function badgesOf(room: HTMLElement) {
  const dice = room.querySelectorAll<HTMLElement>(`${LIVE} [data-target^="die:"]`);
  const keys = [...lettered(room), ...[...dice].map((die, place) => [die, String(place + 1)] as const)];
  const corner = room.getBoundingClientRect();
  return keys.flatMap(([thing, key]) => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    // A phone's map and pages scroll under the rest.
    const inSight = thing.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return inSight ? { key, thing: thing.dataset.target, left: x - corner.x, top: y - corner.y } : [];
  });
}

/** Shows each thing's key, over the table. */
export function Letters({ root }: { root: RefObject<HTMLElement | null> }) {
  const [badges, setBadges] = useState<ReturnType<typeof badgesOf>>([]);
  useLayoutEffect(() => {
    const room = root.current as HTMLElement;
    let frame = 0;
    const place = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => setBadges(badgesOf(room)));
    };
    const changes = new MutationObserver(place);
    const attributeFilter = ["data-state", "aria-disabled", "disabled", "style"];
    changes.observe(room.querySelector(".table") as Element, {
      subtree: true,
      childList: true,
      attributeFilter,
    });
    room.addEventListener("scroll", place, true);
    place();
    return () => {
      changes.disconnect();
      room.removeEventListener("scroll", place, true);
      cancelAnimationFrame(frame);
    };
  }, []);
  return (
    <div class="letters" aria-hidden="true">
      {badges.map(({ key, thing, left, top }, at) => (
        <kbd key={at} data-for={thing} style={{ left: `${left}px`, top: `${top}px` }}>
          {key}
        </kbd>
      ))}
    </div>
  );
}
