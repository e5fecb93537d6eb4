/** "Copy my table": the board with its slots, and below it whatever field is open. */
import { DeskAreas, Frame, PocketActions, type Tab, Tabs } from "../../board/layout/Frame";
import "./editor.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../../art";
import { Offer } from "../../board/areas/Offer";
import { Viewport } from "../../board/areas/Viewport";
import { isDesk, useFit } from "../../board/fit";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { Sitters } from "../../parts/sitters";
import { Glyph } from "../../ui/Glyph";
import { isCovered } from "../../ui/layers";
import { useTitle } from "../../ui/Screen";
import { Choices } from "./Choices";
import { Finish } from "./Finish";
import { faults, useRechecking } from "./faults";
import { Form } from "./forms";
import { Overview } from "./Overview";
import { openerOf } from "./Panel";
import { Seats } from "./SeatList";
import type { Field, Sketch } from "./sketch";
import { gapAfter, gapsOf, kindOf, slotsOf } from "./slots";
import { sceneOf } from "./still";
import { canUndo, open, opened, sketch, undo } from "./store";

function tabOf(field: Field): Tab {
  if (/^(cards|tiles|incomes|place|space\.cards)\./.test(field)) return "map";
  if (/^(row|under|space\.contracts)/.test(field)) return "contracts";
  return field.startsWith("space.") ? "actions" : "players";
}

/** The options can put away the field that is open. */
function isOnTable(now: Sketch, field: Field): boolean {
  if (kindOf(field)) return slotsOf(now).includes(field);
  return now.isLater && !(Number(/^seat\.(\d)/.exec(field)?.[1]) >= now.players);
}

const Bar = ({ children }: { children: ComponentChildren }) => (
  <header class="editor-bar">
    <a class="corner-button" href={links.home} aria-label={t.common.home()}>
      <Glyph name="home" />
    </a>
    {children}
    <button
      type="button"
      class="corner-button"
      data-do="undo"
      data-note={t.editor.undo()}
      data-repeats
      aria-label={t.editor.undo()}
      disabled={!canUndo.value}
      onClick={undo}
    >
      <Icon name="undo" />
    </button>
  </header>
);

const Desk = () => (
  <>
    <Bar>
      <h1>{t.editor.title()}</h1>
    </Bar>
    <Seats />
    <DeskAreas hasActions={sketch.value.isLater} />
  </>
);

/** For fingers: one part at a time, which follows the open field. */
function Pocket({ field }: { field: Field | null }) {
  const offered: Tab[] = ["players", "map", "contracts"];
  if (sketch.value.isLater) offered.push("actions");
  const [[wanted, during], setWanted] = useState<[Tab, Field | null]>(["players", null]);
  const tab = field && field !== during ? tabOf(field) : offered.includes(wanted) ? wanted : "players";
  useLayoutEffect(() => setWanted([tab, field]), [field]);
  useLayoutEffect(() => bringIntoSight(field), [tab]);
  return (
    <>
      <Bar>
        <h1 class="unseen">{t.editor.title()}</h1>
        <Tabs offered={offered} tab={tab} setTab={(name) => setWanted([name, field])} />
      </Bar>
      {tab === "players" && <Seats />}
      {tab === "map" && (
        <div class="page-map">
          <Viewport />
        </div>
      )}
      {tab === "contracts" && (
        <div class="page">
          <Offer />
        </div>
      )}
      {tab === "actions" && (
        <div class="page">
          <PocketActions />
        </div>
      )}
    </>
  );
}

function bringIntoSight(field: Field | null): void {
  const shown = field ? openerOf(field) : null;
  const where = shown?.closest(".pane") ? "center" : "nearest";
  shown?.scrollIntoView({ block: where, inline: where });
}

function undoByKey(event: KeyboardEvent): void {
  const { target, key, ctrlKey, metaKey, shiftKey } = event;
  const isSearching = target instanceof HTMLInputElement && target.matches(".editor-search") && target.value;
  if (key !== "z" || !(ctrlKey || metaKey) || shiftKey || isSearching || isCovered.value) return;
  event.preventDefault();
  undo();
}

export function Editor() {
  const room = useRef<HTMLDivElement>(null);
  const fit = useFit(room);
  const { layout } = fit;
  const now = sketch.value;
  const field = opened.value && isOnTable(now, opened.value) ? opened.value : null;
  const scene = useMemo(() => sceneOf(now, layout), [now, layout, faults.value]);
  useTitle(t.editor.title());
  useRechecking();
  // A refusal takes some of the room.
  useLayoutEffect(() => bringIntoSight(field), [field, faults.value.length]);
  // A phone shows the options first.
  useLayoutEffect(() => {
    open(isDesk(layout) && gapsOf(now).length ? gapAfter(now, null) : null);
    return () => open(null);
  }, []);
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);
  return (
    <div class="editor-room">
      <Sitters.Provider value={now.seats}>
        <Frame {...{ room, fit, scene }} class="table editor" data-later={now.isLater}>
          {isDesk(layout) ? <Desk /> : <Pocket field={field} />}
          {!field ? (
            <Overview />
          ) : kindOf(field) ? (
            <Choices key={field} field={field} />
          ) : (
            <Form key={field} field={field} />
          )}
          <Finish />
        </Frame>
      </Sitters.Provider>
    </div>
  );
}
