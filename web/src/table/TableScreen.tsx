/** The playing screen. It knows no rules: it draws a position, and lets the player pick among the options. */
import "./table.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Player } from "../api/story";
import type { TableScreenProps } from "../session/props";
import { settings } from "../settings";
import { Desk } from "./layout/Desk";
import { useFit } from "./layout/fit";
import { Pocket } from "./layout/Pocket";
import { useMotion } from "./motion/motion";
import { Advice } from "./play/advice";
import { Decision } from "./play/decision";
import { Keys } from "./play/keys";
import { targetsOf } from "./play/targets";
import { type Scene, SceneContext } from "./scene";
import { words } from "./words";

/** Goals that were turned up lie down again when the screen passes to somebody else. */
function usePeeking(seat: number) {
  const [peeker, setPeeker] = useState(0);
  useEffect(() => setPeeker(0), [seat]);
  return { on: peeker === seat, toggle: () => setPeeker(peeker === seat ? 0 : seat) };
}

export function TableScreen(props: TableScreenProps) {
  const { position, events, options, actions } = props;
  const room = useRef<HTMLDivElement>(null);
  const table = useRef<HTMLElement>(null);
  const { layout, scale, width, height } = useFit(room);
  const decision = useMemo(() => new Decision(position, options), [options ?? position]);
  const advice = useMemo(() => new Advice(decision), [decision]);
  decision.actions = actions;

  useMotion(table, events);
  useEffect(() => {
    // Not after an undo, which brings no events: the player has come back to do something else.
    if (options?.only_end && settings.skipEnd.value && events.length) decision.commit(["end"]);
  }, [decision]);

  const me = position.players[(position.viewer ?? props.matSeat) - 1] as Player;
  const peeking = usePeeking(me.seat);
  const hidden = props.hideGoals && position.phase !== "over";
  const marked = advice.plan?.events ?? props.marked ?? [];
  const scene: Scene = {
    ...{ layout, position, events, me, decision, advice, marked },
    goals: hidden && !peeking.on ? [] : me.goals,
    peeking: hidden ? peeking : undefined,
    marks: new Set([...targetsOf(marked, position.to_move === me.seat ? me.dice : []), ...advice.answers]),
  };
  return (
    <div class="table-room" ref={room}>
      <main
        ref={table}
        class="table"
        data-layout={layout}
        data-wide={width > height}
        data-asks={decision.asks}
        data-busy={decision.busy}
        style={{ width: `${width}px`, height: `${height}px`, scale: String(scale) }}
      >
        <h1 class="unseen">{words.title()}</h1>
        <SceneContext.Provider value={scene}>
          {layout === "desk" || layout === "short" ? <Desk {...props} /> : <Pocket {...props} />}
        </SceneContext.Provider>
      </main>
      <Keys root={room} decision={decision} />
    </div>
  );
}
