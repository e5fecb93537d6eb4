import { computed, type ReadonlySignal } from "@preact/signals";
import { type ComponentChildren, type CSSProperties, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Happening, Plan, PlayerMat, Position } from "../api/answers.generated";
import type { Layout } from "./fit";
import type { Advice } from "./play/advice";
import type { Decision } from "./play/decision";
import type { Peeking } from "./play/secrecy";
import type { Target } from "./play/targets";
import type { BoardActions } from "./props";

/** What every part of the table draws from. */
export interface Scene {
  layout: Layout;
  position: Position;
  /** What has just happened. */
  events: Happening[];
  /** Whose mat lies at the bottom. Their goals are left out while they are secret or lie face down. */
  me: PlayerMat;
  /** At a shared screen: whether the owner has turned their goals up. */
  peeking?: Peeking;
  decision: Decision;
  advice: Advice;
  /** The turn that is being pointed out, and its targets. */
  marked: Happening[];
  marks: Set<Target>;
  /** Where the coach would go from here. */
  plan?: Plan;
  /** In the editor, this draws each card and tile, or its gap: "cards.sumatra.2", "tiles.moscow", "row.0". */
  slot?: (field: string, style?: CSSProperties) => ComponentChildren;
}

export const SceneContext = createContext<ReadonlySignal<Scene>>(null as never);

/** All of it, for a component that is drawn again at every move. */
export const useScene = () => useContext(SceneContext).value;

/** What `read` finds in it. The component is only drawn again when that is something else. */
export function usePart<Part>(read: (scene: Scene) => Part): Part {
  const scene = useContext(SceneContext);
  return computed(() => read(scene.value)).value;
}

/** The same for plain data, which counts by its content. So a move draws only what it has changed. */
export const useFacts = <Facts>(read: (scene: Scene) => Facts): Facts =>
  JSON.parse(usePart((scene) => JSON.stringify([read(scene)])))[0];

/** Apart from the scene, since the server's answer to a move that was shown ahead changes only these. */
export const ActionsContext = createContext<BoardActions | undefined>(undefined);

export const useActions = () => useContext(ActionsContext);

/** The other players, in playing order. */
export const rivalsOf = ({ position: { players }, me }: Scene) => [
  ...players.slice(me.seat),
  ...players.slice(0, me.seat - 1),
];
