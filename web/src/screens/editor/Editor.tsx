/** "Copy my table": the board with its slots, and below it whatever field is open. */
import "../../board/board.css";
import "./editor.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../../art";
import { Bazaar } from "../../board/areas/Bazaar";
import { Chart } from "../../board/areas/Chart";
import { Offer } from "../../board/areas/Offer";
import { Coins, Khan, Travel } from "../../board/areas/spaces";
import { Viewport } from "../../board/areas/Viewport";
import { useFit } from "../../board/fit";
import { SceneContext } from "../../board/scene";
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

const ICONS = { players: "people", map: "atlas", contracts: "contract", actions: "stall" };
type EditorTab = keyof typeof ICONS;

function tabOf(field: Field): EditorTab {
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
    <div class="frame">
      <Chart />
    </div>
    <div class="band">
      {sketch.value.isLater && (
        <>
          <Bazaar />
          <div class="upper">
            <Coins />
            <Khan />
            <Travel />
          </div>
        </>
      )}
      <Offer />
    </div>
  </>
);

/** For fingers: one part at a time, which follows the open field. */
function Pocket({ field }: { field: Field | null }) {
  const offered = (Object.keys(ICONS) as EditorTab[]).filter(
    (name) => name !== "actions" || sketch.value.isLater,
  );
  const [[wanted, during], setWanted] = useState<[EditorTab, Field | null]>(["players", null]);
  const tab = field && field !== during ? tabOf(field) : offered.includes(wanted) ? wanted : "players";
  useLayoutEffect(() => setWanted([tab, field]), [field]);
  useLayoutEffect(() => bringIntoSight(field), [tab]);
  return (
    <>
      <Bar>
        <h1 class="unseen">{t.editor.title()}</h1>
        <nav class="tabs" aria-label={t.table.parts()}>
          {offered.map((name) => (
            <button
              key={name}
              type="button"
              data-tab={name}
              aria-current={name === tab}
              onClick={() => setWanted([name, field])}
            >
              <Icon name={ICONS[name]} />
              {t.tabs[name]()}
            </button>
          ))}
        </nav>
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
          <Bazaar />
          <Travel />
          <div class="upper">
            <Coins />
            <Khan />
          </div>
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
  const { layout, scale, width, height } = useFit(room);
  const isDesk = layout === "desk" || layout === "short";
  const now = sketch.value;
  const field = opened.value && isOnTable(now, opened.value) ? opened.value : null;
  const scene = useMemo(() => sceneOf(now, layout), [now, layout, faults.value]);
  useTitle(t.editor.title());
  useRechecking();
  // A refusal takes some of the room.
  useLayoutEffect(() => bringIntoSight(field), [field, faults.value.length]);
  // A phone shows the options first.
  useLayoutEffect(() => {
    open(isDesk && gapsOf(now).length ? gapAfter(now, null) : null);
    return () => open(null);
  }, []);
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);
  return (
    <div class="editor-room">
      <div class="table-room" ref={room}>
        <main
          class="table editor"
          data-layout={layout}
          data-wide={width > height}
          data-later={now.isLater}
          style={{ width: `${width}px`, height: `${height}px`, scale: String(scale) }}
        >
          <Sitters.Provider value={now.seats}>
            <SceneContext.Provider value={scene}>
              {isDesk ? <Desk /> : <Pocket field={field} />}
              {!field ? (
                <Overview />
              ) : kindOf(field) ? (
                <Choices key={field} field={field} />
              ) : (
                <Form key={field} field={field} />
              )}
              <Finish />
            </SceneContext.Provider>
          </Sitters.Provider>
        </main>
      </div>
    </div>
  );
}
