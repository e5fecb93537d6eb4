import type { ComponentChildren, CSSProperties } from "preact";
import { useContext } from "preact/hooks";
import { Icon } from "../art";
import { t } from "../i18n/phrases";
import { whyNot } from "./play/reasons";
import { isInTheWay } from "./play/states";
import type { Target } from "./play/targets";
import { SceneContext, useFacts } from "./scene";

interface ThingProps {
  target: Target;
  /** Left out where what it shows is name enough. */
  label?: string;
  explain?: string;
  /** A line for its tooltip, while there is no refusal to tell. */
  note?: string;
  class?: string;
  style?: CSSProperties;
  children?: ComponentChildren;
}

/** Safari says "mouse" for every click, so the pointer is noted when it comes down. */
let lastPointer = "mouse";

/** Something on the table that a move is made by clicking. */
export function Thing({ target, label, explain, note, children, ...look }: ThingProps) {
  const scene = useContext(SceneContext);
  const { state, why, isMarked, isQuiet } = useFacts(({ decision, marks }) => {
    const state = decision.stateOf(target);
    const why = state === "closed" ? whyNot(decision, target) : "";
    return { state, why, isMarked: marks.has(target), isQuiet: isInTheWay(decision, target, state) };
  });
  const inert = state === "closed" || state === "idle";
  const point = () => {
    scene.value.decision.pointed.value = target;
  };
  const leave = () => {
    const { pointed } = scene.value.decision;
    if (pointed.value === target) pointed.value = null;
  };
  return (
    <button
      type="button"
      {...look}
      data-target={target}
      data-state={state}
      data-marked={isMarked || undefined}
      data-explain={isQuiet ? undefined : explain}
      data-note={why || note || undefined}
      aria-label={label && why ? `${label} (${why})` : label}
      aria-pressed={state === "chosen" || undefined}
      tabIndex={inert ? -1 : 0}
      onPointerDown={(event) => {
        lastPointer = event.pointerType;
      }}
      onClick={(event) => scene.value.decision.click(target, event.detail === 0 || lastPointer === "mouse")}
      onPointerMove={(event) => event.pointerType === "mouse" && point()}
      onPointerLeave={leave}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && point()}
      onBlur={leave}
    >
      {children}
    </button>
  );
}

/** Something that only explains itself. */
export function Explained(props: {
  id: string;
  class?: string;
  style?: CSSProperties;
  tabIndex?: 0;
  children: ComponentChildren;
}) {
  const { id, ...rest } = props;
  return <span data-explain={id} tabIndex={-1} {...rest} />;
}

/** The mark of a move that cannot be undone. */
export const Lock = () => (
  <span class="lock" role="img" aria-label={t.table.final()}>
    <Icon name="lock" />
  </span>
);
