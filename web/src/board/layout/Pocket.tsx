/** The table for fingers: tabs above a fixed dock. A tablet keeps the map and the actions in sight. */
import type { Happening } from "../../api/answers.generated";
import { PocketActions, type Tab, Tabs } from "./Frame";
import "./pocket.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../art";
import { t } from "../../i18n/phrases";
import { Offer } from "../areas/Offer";
import { OwnCards } from "../areas/spaces";
import { Viewport } from "../areas/Viewport";
import { parse, type Target } from "../play/targets";
import { Goals } from "../players/Goals";
import { Characters, Held, Identity, Supply } from "../players/mat";
import { Track } from "../players/parts";
import { RivalBadge, Rivals } from "../players/Rival";
import { Rounds } from "../players/Rounds";
import { Stock } from "../players/Stock";
import { BonusActions, Hand } from "../players/tray";
import { ConfirmButton, HintButton, Restart, TakeBack } from "../prompt/buttons";
import { Destinations } from "../prompt/journey";
import { Question } from "../prompt/Question";
import type { BoardProps } from "../props";
import { rivalsOf, type Scene, useActions, useScene } from "../scene";
import { Explained } from "../Thing";
import { Notices } from "./Notices";

/** Where each question is answered. */
const ANSWERED_IN: Record<string, Tab> = {
  action: "actions",
  choose: "map",
  keep: "map",
  journey: "map",
  pick: "contracts",
  discard: "contracts",
};

const SHOWN_IN: Record<string, Tab> = {
  "space:contracts": "contracts",
  space: "actions",
  level: "actions",
  place: "map",
  offer: "contracts",
  held: "contracts",
};

const tabOf = (target: Target) => SHOWN_IN[target] ?? SHOWN_IN[parse(target).kind];

/** The tab in which a deed can be seen. A rival's contracts lie among the players. */
function tabShowing(event: Happening, { position, me }: Scene): Tab | undefined {
  switch (event.type) {
    case "step":
    case "post":
      return "map";
    case "pick":
      return "contracts";
    case "complete":
      return event.seat === me.seat ? "contracts" : "players";
    case "place":
      if (event.space === "purse") return undefined;
      return Object.values(position.cards).flat().includes(event.space)
        ? "map"
        : tabOf(`space:${event.space}`);
  }
}

/** Of a whole turn, its main action. */
function tabTelling(told: Happening[], scene: Scene): Tab | undefined {
  const main = told.filter(({ type }) => type !== "complete");
  return [...told, ...main].map((event) => tabShowing(event, scene)).findLast(Boolean);
}

/** The tabs that hold something that is lit or pointed out. */
function calling({ position, me, decision, marks }: Scene): Set<Tab | undefined> {
  const lit = [
    ...Object.keys(position.spaces).map((space) => `space:${space}`),
    ...position.offer.map((id) => `offer:${id}`),
    ...me.contracts.map(({ id }) => `held:${id}`),
  ].filter((target) => decision.stateOf(target) === "lit");
  const travels = lit.includes("space:travel") || decision.asks === "journey";
  return new Set([...[...lit, ...marks].map(tabOf), travels ? "map" : undefined]);
}

const Page = ({ tab, children }: { tab: Exclude<Tab, "panel">; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing that can be played
  <section class={`page page-${tab}`} aria-label={t.tabs[tab]()} tabIndex={0}>
    {children}
  </section>
);

function Actions() {
  const { layout } = useScene();
  const isRecording = useActions()?.isRecording;
  return (
    <Page tab="actions">
      <PocketActions />
      {layout === "phone" && <OwnCards />}
      {layout === "phone" && <Held />}
      {layout === "phone" && isRecording && <Destinations />}
    </Page>
  );
}

function Dock({ prompt, latest, skip, actions }: BoardProps) {
  const { position, me, decision } = useScene();
  const [bonus, setBonus] = useState(false);
  useLayoutEffect(() => setBonus(false), [decision, decision.aimed.value]);
  const setUp = position.phase === "choose" || position.phase === "keep";
  return (
    <section class={`dock s${me.seat}`} data-steady={Boolean(prompt)} aria-label={t.table.mat()}>
      <div class="prompt paper" data-area="prompt">
        {prompt ?? (
          <>
            <Question latest={latest} skip={skip} />
            <ConfirmButton skip={skip} />
          </>
        )}
      </div>
      {position.phase === "choose" && <Characters />}
      {position.phase === "keep" && <Goals />}
      {bonus && (
        <div class="dock-row dock-bonus">
          <BonusActions />
          <Restart />
        </div>
      )}
      <div class="dock-row" hidden={setUp && !decision.live}>
        <Stock player={me} />
        <Track player={me} />
        <HintButton />
        {actions && <TakeBack />}
      </div>
      <div class="dock-row" hidden={setUp}>
        <Hand />
        {actions && (
          <button
            type="button"
            class="ghost square"
            data-do="bonus"
            aria-expanded={bonus}
            onClick={() => setBonus(!bonus)}
          >
            <Icon name="camel" />
            {t.table.bonus()}
          </button>
        )}
      </div>
    </section>
  );
}

/** Apart, so that a click does not draw the whole board again. */
const CallingTabs: typeof Tabs = (props) => <Tabs {...props} called={calling(useScene())} />;

export function Pocket(props: BoardProps) {
  const scene = useScene();
  const { layout, position, decision, marks } = scene;
  const offered: Tab[] =
    layout === "phone" ? ["actions", "map", "contracts", "players"] : ["contracts", "players"];
  if (props.panel) offered.push("panel");
  const [wanted, setTab] = useState<Tab>("actions");
  const tab = offered.includes(wanted) ? wanted : props.panel ? "panel" : "contracts";
  const isMoving = Boolean(props.panel) && decision.canGoBack;
  const answeredIn =
    [...marks].map(tabOf).findLast(Boolean) ??
    tabTelling(isMoving ? [] : (props.told ?? []), scene) ??
    ANSWERED_IN[decision.asks];
  useLayoutEffect(() => {
    // Whoever reads the panel stays there, until they begin a move or a card points at the board.
    const isReading = tab === "panel" && !isMoving && !props.aside;
    if (answeredIn && offered.includes(answeredIn) && !isReading) setTab(answeredIn);
  }, [answeredIn, props.told, isMoving]);
  const calls = props.panel?.calls;
  useLayoutEffect(() => {
    if (calls) setTab("panel");
    else if (props.aside && tab === "panel") setTab(answeredIn ?? "actions");
  }, [calls]);
  // The card that explains a turn leaves little room for the page that shows it.
  useLayoutEffect(() => {
    document.querySelector(".page [data-marked]")?.scrollIntoView({ block: "nearest" });
  }, [tab, [...marks].join()]);
  return (
    <>
      <div class="corner">
        <Explained id="rounds" class="round">
          {t.table.round()}
          <b>{Math.max(1, position.round)}/5</b>
        </Explained>
        {rivalsOf(scene).map((player) => (
          <RivalBadge key={player.seat} player={player} onClick={() => setTab("players")} />
        ))}
        {props.menu}
      </div>
      {(layout === "tablet" || tab === "map") && (
        <div class="page-map">
          <Viewport told={props.told} />
          <Destinations />
        </div>
      )}
      {(layout === "tablet" || tab === "actions") && <Actions />}
      {tab === "contracts" && (
        <Page tab="contracts">
          <Offer />
          <Held />
          {position.round > 0 && <Goals />}
        </Page>
      )}
      {tab === "players" && (
        <Page tab="players">
          <Rounds />
          <div class={`mat s${scene.me.seat}`}>
            <Identity />
            <Supply />
          </div>
          <Rivals />
          <div class="journal" data-area="log">
            {props.log}
          </div>
        </Page>
      )}
      {tab === "panel" && <div class="page">{props.panel?.content}</div>}
      <Notices>{props.aside}</Notices>
      <Dock {...props} />
      <CallingTabs offered={offered} tab={tab} setTab={setTab} panelName={props.panel?.name} />
    </>
  );
}
