/** The playing screen. It knows no rules: it draws a position, and lets the player pick among the options. */
import "./board.css";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Player } from "../api/story";
import { settings } from "../browser/settings";
import { t } from "../i18n/phrases";
import { useFit } from "./fit";
import { Desk } from "./layout/Desk";
import { Pocket } from "./layout/Pocket";
import { useMotion } from "./motion";
import { Advice } from "./play/advice";
import { Decision } from "./play/decision";
import { isTyping, Keys } from "./play/keys";
import { Letters } from "./play/letters";
import { usePeeking, withoutGoals } from "./play/secrecy";
import { targetsOf } from "./play/targets";
import type { BoardProps } from "./props";
import { type Scene, SceneContext } from "./scene";

const TypistsLetters: typeof Letters = (props) => <>{isTyping() && <Letters {...props} />}</>;

export function Board(props: BoardProps) {
  const { events, options, actions, moment } = props;
  const seat = props.position.viewer ?? props.matSeat;
  const cards = usePeeking(props.position, events, seat);
  const peeking = props.hideGoals && props.position.phase !== "over" ? cards : undefined;
  const position = peeking?.faceDown ? withoutGoals(props.position) : props.position;
  const room = useRef<HTMLDivElement>(null);
  const table = useRef<HTMLElement>(null);
  const { layout, scale, width, height } = useFit(room);
  const decision = useMemo(() => new Decision(props.position, options, moment), [options ?? props.position]);
  const advice = useMemo(() => new Advice(decision), [decision]);
  decision.actions = actions;
  advice.withheld = Boolean(peeking?.faceDown);

  useMotion(table, events);
  useEffect(() => {
    // Not after an undo, which brings no events: the player has come back to do something else.
    if (options?.only_end && settings.skipEnd.value && events.length) decision.commit(["end"]);
  }, [decision]);
  useEffect(() => {
    if (props.opensHint && options && !advice.open.value) advice.toggle();
  }, [advice, props.opensHint]);

  const me = position.players[seat - 1] as Player;
  const marked = advice.plan?.events ?? props.marked ?? [];
  const scene: Scene = {
    ...{ layout, position, events, me, decision, advice, marked, peeking },
    plan: advice.plan?.plan ?? props.plan,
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
        <h1 class="unseen">{t.table.title()}</h1>
        <SceneContext.Provider value={scene}>
          {layout === "desk" || layout === "short" ? <Desk {...props} /> : <Pocket {...props} />}
        </SceneContext.Provider>
        <div class="flights" data-anchor="flights" aria-hidden="true" />
      </main>
      <Keys root={room} decision={decision} advice={advice} />
      <TypistsLetters root={room} />
    </div>
  );
}
