/** The board of a table, an analysis or a puzzle. It draws a position, and lets the player pick among the options. */
import "./board.css";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Happening, PlayerMat } from "../api/answers.generated";
import { settings } from "../browser/settings";
import { t } from "../i18n/phrases";
import { isDesk, useFit } from "./fit";
import { Desk } from "./layout/Desk";
import { Frame } from "./layout/Frame";
import { Pocket } from "./layout/Pocket";
import { useMotion } from "./motion";
import { Advice } from "./play/advice";
import { Decision } from "./play/decision";
import { isTyping, Keys } from "./play/keys";
import { Letters } from "./play/letters";
import { usePeeking, withoutGoals } from "./play/secrecy";
import { targetsOf } from "./play/targets";
import type { BoardProps } from "./props";
import { ActionsContext, type Scene } from "./scene";

const TypistsLetters: typeof Letters = (props) => <>{isTyping() && <Letters {...props} />}</>;

const NO_EVENTS: Happening[] = [];

/** A pointer that rests for less is only passing. */
const REST_MS = 70;

/** It draws nothing: as a component, it follows the pointer without the whole board being drawn again. */
function Foresight({ decision }: { decision: Decision }) {
  const moves = decision.likely.value;
  useEffect(() => {
    const timer = setTimeout(() => moves && decision.foresee(moves), REST_MS);
    return () => clearTimeout(timer);
  }, [decision, moves?.join()]);
  return null;
}

export function Board(props: BoardProps) {
  const { events, options, actions, moment } = props;
  const seat = props.position.viewer ?? props.matSeat;
  const cards = usePeeking(props.position, events, seat);
  const peeking = props.hideGoals && props.position.phase !== "over" ? cards : undefined;
  const position = peeking?.faceDown ? withoutGoals(props.position) : props.position;
  const room = useRef<HTMLDivElement>(null);
  const fit = useFit(room, Boolean(props.panel));
  const { layout } = fit;
  const decision = useMemo(() => new Decision(props.position, options, moment), [options ?? props.position]);
  const advice = useMemo(() => new Advice(decision), [decision]);
  decision.actions = actions;
  advice.withheld = Boolean(peeking?.faceDown);

  useMotion(room, events);
  useEffect(() => {
    // Not after an undo, which brings no events: the player has come back to do something else.
    if (options?.only_end && settings.skipEnd.value && events.length) decision.commit(["end"]);
  }, [decision]);

  const me = position.players[seat - 1] as PlayerMat;
  const marked = advice.plan?.events ?? props.marked ?? NO_EVENTS;
  const plan = advice.plan?.plan ?? props.plan;
  const marks = [...targetsOf(marked, position.to_move === me.seat ? me.dice : []), ...advice.answers];
  const parts = { layout, position, events, me, decision, advice, marked, peeking, plan };
  const scene: Scene = useMemo(
    () => ({ ...parts, marks: new Set(marks) }),
    [...Object.values(parts), marks.join(), actions?.restriction],
  );
  // After a reload the board first shows with the half-made move on it, which would otherwise seem lost.
  const isResuming = useRef(decision).current.resuming.value;
  return (
    <ActionsContext.Provider value={actions}>
      <Frame
        {...{ room, fit, scene }}
        data-panel={Boolean(props.panel)}
        data-asks={decision.asks}
        data-busy={decision.busy}
        data-resuming={isResuming}
      >
        <h1 class="unseen">{t.table.title()}</h1>
        {isDesk(layout) ? <Desk {...props} /> : <Pocket {...props} />}
        <div class="flights" data-anchor="flights" aria-hidden="true" />
      </Frame>
      <Keys root={room} decision={decision} advice={advice} />
      <Foresight decision={decision} />
      <TypistsLetters root={room} />
    </ActionsContext.Provider>
  );
}
