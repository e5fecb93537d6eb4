/** What the player is about to do. */
import type { Option, Route } from "../../api/answers.generated";
import type { Selection } from "./selection";
import { parse, type Target } from "./targets";

export interface Intent {
  target: Target;
  option: Option;
  /** On a click that would start a journey. */
  route?: Route;
}

/** The move that a click where the pointer is would make, or else the one that waits to be confirmed. */
export function intentOf(selection: Selection): Intent | null {
  const [pointed, aimed, staged] = [selection.pointed.value, selection.aimed.value, selection.staged.value];
  const { kind, id } = parse(pointed ?? "");
  if (selection.proposal.value) return null;
  let found: Option[] = [];
  if (kind === "die" && aimed && !selection.picked.value.includes(Number(id))) {
    found = selection.settled(aimed, [...selection.dice, selection.hand[Number(id)] ?? ""]);
  } else if (pointed) found = selection.settled(pointed);
  const option = found.length === 1 ? found[0] : undefined;
  const target = (option && kind !== "die" && kind !== "move" ? pointed : aimed) ?? "";
  if (!option) return staged && { target, option: staged };
  return {
    target,
    option,
    route: parse(target).kind === "place" ? selection.ways(target, option)[0] : undefined,
  };
}
