/** What the player is about to do, and what it would change in everybody's stock. */
import type { Bag, Event, Option, Route, Seat } from "../../api/story";
import { itemsOf } from "../../art";
import { sum } from "../../components";
import type { Decision } from "./decision";
import { parse, type Target } from "./targets";

export interface Intent {
  target: Target;
  option: Option;
  /** On a click that would start a journey. */
  route?: Route;
}

/** The move that a click where the pointer is would make, or else the one that waits to be confirmed. */
export function intentOf(decision: Decision): Intent | null {
  const [pointed, aimed, staged] = [decision.pointed.value, decision.aimed.value, decision.staged.value];
  const { kind, id } = parse(pointed ?? "");
  if (decision.draft.value) return null;
  let found: Option[] = [];
  if (kind === "die" && aimed && !decision.picked.value.includes(Number(id))) {
    found = decision.settled(aimed, [...decision.dice, decision.hand[Number(id)] ?? ""]);
  } else if (pointed) found = decision.settled(pointed);
  const option = found.length === 1 ? found[0] : undefined;
  const target = (option && kind !== "die" && kind !== "move" ? pointed : aimed) ?? "";
  if (!option) return staged && { target, option: staged };
  return {
    target,
    option,
    route: parse(target).kind === "place" ? decision.ways(target, option)[0] : undefined,
  };
}

/** By seat. Unlike in other bags, an amount may be below 0. */
export type Changes = Record<Seat, Bag>;

function add(changes: Changes, seat: Seat | "bank" | undefined, bag: Bag | undefined, sign = 1): void {
  if (typeof seat !== "number") return;
  const signed = Object.fromEntries(itemsOf(bag ?? {}).map(([item, n]) => [item, sign * n]));
  changes[seat] = sum(changes[seat], signed);
}

export function changesOf(events: readonly Event[]): Changes {
  const changes: Changes = {};
  for (const event of events) {
    if (event.type === "gain") add(changes, event.seat, event.bag);
    if (event.type === "pay") {
      add(changes, event.seat, event.bag, -1);
      add(changes, event.to, event.bag);
    }
  }
  return changes;
}

/** Null when nothing is being previewed. */
export function foreseenChanges(decision: Decision): Changes | null {
  const draft = decision.draft.value;
  if (draft) return changesOf((draft.outcome ?? draft.now.value).events);
  const intent = decision.intent.value;
  if (!intent) return null;
  const { option, route } = intent;
  const seat = decision.position.to_move ?? undefined;
  const changes: Changes = {};
  if ("pay" in option) add(changes, seat, option.pay, -1);
  if ("gain" in option) add(changes, seat, option.gain);
  if (option.kind === "place") {
    add(changes, seat, sum({ coin: option.fee }, { coin: route?.fare }, route?.tolls), -1);
    add(changes, option.payee, { coin: option.fee ?? 0 });
    add(changes, option.shares?.seat, option.shares?.bag);
  }
  return changes;
}
