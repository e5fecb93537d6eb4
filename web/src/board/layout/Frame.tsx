/** What the board is set in, whether it is played on or edited. */
import "../board.css";
import { useLiveSignal } from "@preact/signals/utils";
import type { ComponentChildren, RefObject } from "preact";
import { Icon } from "../../art";
import { t } from "../../i18n/phrases";
import { Bazaar } from "../areas/Bazaar";
import { Chart } from "../areas/Chart";
import { Offer } from "../areas/Offer";
import { Coins, Khan, Travel } from "../areas/spaces";
import type { Fit } from "../fit";
import { type Scene, SceneContext } from "../scene";

interface FrameProps {
  room: RefObject<HTMLDivElement | null>;
  fit: Fit;
  scene: Scene;
  class?: string;
  children: ComponentChildren;
}

/** Any `data-` attribute goes on the table. */
export const Frame = ({
  room,
  fit: { layout, scale, width, height },
  scene,
  children,
  ...look
}: FrameProps) => (
  <div class="table-room" ref={room}>
    <main
      class="table"
      {...look}
      data-layout={layout}
      data-wide={width > height}
      style={{ width: `${width}px`, height: `${height}px`, scale: String(scale) }}
    >
      <SceneContext.Provider value={useLiveSignal(scene)}>{children}</SceneContext.Provider>
    </main>
  </div>
);

/** The map, and the band under it. */
export const DeskAreas = ({ hasActions = true }) => (
  <>
    <div class="frame">
      <Chart />
    </div>
    <div class="band">
      {hasActions && (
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

export const PocketActions = () => (
  <>
    <Bazaar />
    <Travel />
    <div class="upper">
      <Coins />
      <Khan />
    </div>
  </>
);

const ICONS = { actions: "stall", map: "atlas", contracts: "contract", players: "people", panel: "lamp" };
export type Tab = keyof typeof ICONS;

interface TabsProps {
  offered: Tab[];
  tab: Tab;
  setTab(tab: Tab): void;
  /** Those that hold something to look at. */
  called?: Set<Tab | undefined>;
  panelName?: string;
}

export const Tabs = ({ offered, tab, setTab, called, panelName }: TabsProps) => (
  <nav class="tabs" aria-label={t.table.parts()}>
    {offered.map((name) => (
      <button
        key={name}
        type="button"
        data-tab={name}
        class={called?.has(name) && name !== tab ? "dot" : undefined}
        aria-current={name === tab}
        onClick={() => setTab(name)}
      >
        <Icon name={ICONS[name]} />
        {name === "panel" ? panelName : t.tabs[name]()}
      </button>
    ))}
  </nav>
);
