import "./guide.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { createTable } from "../api/client";
import type { Options, Position } from "../api/story";
import { Icon } from "../art";
import { go, links } from "../router";
import type { TableActions } from "../session/props";
import { remembered } from "../storage";
import { GUIDED_RECORD } from "./deal";
import { CLOSING, narrowed, OPENING, taskAt } from "./lessons";
import { lessons, titles, words } from "./words";

/** The table at which the guide is speaking. */
const guided = remembered("guided", "");

export async function startGuide(): Promise<void> {
  guided.value = await createTable({ seats: ["human", "novice"], record: GUIDED_RECORD });
  go(links.table(guided.value));
}

function leave(): void {
  guided.value = "";
}

type Lesson = keyof typeof lessons;

/** Where a phone keeps what each lesson is about. */
const TABS: Partial<Record<Lesson, string>> = {
  goals: "contracts",
  travel: "actions",
  card: "actions",
  bazaar: "actions",
  complete: "contracts",
  contracts: "contracts",
};

/** Brings into sight the first thing that guide.css points at. */
function useSight(lesson: Lesson): void {
  useEffect(() => {
    document.querySelector<HTMLElement>(`[data-tab="${TABS[lesson]}"]`)?.click();
    const frame = requestAnimationFrame(() =>
      [...document.querySelectorAll(".page :is([data-target], [data-area])")]
        .find((thing) => getComputedStyle(thing).getPropertyValue("--pointed"))
        ?.scrollIntoView({ block: "center" }),
    );
    return () => cancelAnimationFrame(frame);
  }, [lesson]);
}

function Card({ lesson, onNext }: { lesson: Lesson; onNext?: () => void }) {
  useSight(lesson);
  return (
    <section class="aside-card guide-card paper" aria-live="polite">
      <h2>
        <Icon name="camel" /> {titles[lesson]()}
      </h2>
      <p>{lessons[lesson]()}</p>
      {onNext && (
        <button type="button" class="primary" onClick={onNext}>
          {lesson === "farewell" ? words.playOn() : words.next()}
        </button>
      )}
      <button
        type="button"
        class="corner-button"
        aria-label={words.leave()}
        title={words.leave()}
        onClick={leave}
      >
        <Icon name="close" />
      </button>
    </section>
  );
}

/** At the guided table: its card, and the decision cut down to the lesson. Elsewhere it changes nothing. */
export function useGuide(table: string, position: Position, options: Options | null, actions: TableActions) {
  const active = guided.value === table;
  const task = active ? taskAt(position) : null;
  const [read, setRead] = useState({ opening: 0, closing: 0 });
  const decision = useMemo(() => options && narrowed(options, task), [options, task]);
  const guidedActions = useMemo(() => {
    if (!task) return actions;
    async function preview(moves: string[]) {
      const ahead = await actions.preview(moves);
      return ahead && { ...ahead, options: narrowed(ahead.options, task === "travel" ? "road" : task) };
    }
    return { ...actions, preview, hint: undefined };
  }, [actions, task]);

  const opening = task === "travel" ? OPENING[read.opening] : undefined;
  const lesson = active ? (opening ?? task ?? CLOSING[read.closing]) : undefined;
  const part = opening ? "opening" : "closing";
  const next = lesson === "farewell" ? leave : () => setRead({ ...read, [part]: read[part] + 1 });
  const card = lesson && <Card lesson={lesson} onNext={opening || !task ? next : undefined} />;
  return { lesson, card, options: decision, actions: guidedActions };
}
