/** The table's own board, given the editor's options: a click opens a field instead of making a move. */
import type { PlayerMat, Position } from "../../api/answers.generated";
import type { Layout } from "../../board/fit";
import { Advice } from "../../board/play/advice";
import { Decision } from "../../board/play/decision";
import type { State } from "../../board/play/states";
import { parse, type Target } from "../../board/play/targets";
import type { Scene } from "../../board/scene";
import { faults } from "./faults";
import { positionOf } from "./position";
import { Slot } from "./Slot";
import type { Field, Sketch } from "./sketch";
import { open, opened } from "./store";

/** A level of the bazaar stands for its row. */
function fieldOf(target: Target): Field {
  const { kind, id } = parse(target);
  return `${kind === "level" ? "space" : kind}.${id}`;
}

class Opening extends Decision {
  constructor(
    position: Position,
    private readonly hasPieces: boolean,
  ) {
    super(position, null);
  }

  override stateOf = (target: Target): State => {
    if (!this.hasPieces || parse(target).kind === "level") return "idle";
    return opened.value === fieldOf(target) ? "chosen" : "usable";
  };

  override click = (target: Target) => {
    if (this.hasPieces) open(fieldOf(target));
  };
}

export function sceneOf(sketch: Sketch, layout: Layout): Scene {
  const position = positionOf(sketch);
  const decision = new Opening(position, sketch.isLater);
  // The map flags the places of the first goals that are known.
  const me = position.players.find(({ goals }) => goals.length) ?? (position.players[0] as PlayerMat);
  return {
    ...{ layout, position, me, decision, advice: new Advice(decision), events: [], marked: [] },
    marks: new Set(faults.value.map(({ field }) => field.replace(".", ":"))),
    slot: (field, style) => <Slot key={field} field={field} style={style} />,
  };
}
