/** What a move changes, or would change, in everybody's stock. */

import type { Happening, Seat } from "../../api/answers.generated";
import { itemsOf } from "../../art";
import type { Bag } from "../../components";
import { sum } from "../../components";
import type { Intent } from "./intent";
import type { Selection } from "./selection";

/** By seat. Unlike in other bags, an amount may be below 0. */
export type Changes = Record<Seat, Bag>;

function add(changes: Changes, seat: Seat | "bank" | undefined, bag: Bag | undefined, sign = 1): void {
  if (typeof seat !== "number") return;
  const signed = Object.fromEntries(itemsOf(bag ?? {}).map(([item, n]) => [item, sign * n]));
  changes[seat] = sum(changes[seat], signed);
}

export function changesOf(events: readonly Happening[]): Changes {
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
export function foreseenChanges(selection: Selection, intent: Intent | null): Changes | null {
  const proposal = selection.proposal.value;
  if (proposal) return changesOf((proposal.outcome ?? proposal.now.value).events);
  if (!intent) return null;
  const { option, route } = intent;
  const seat = selection.position.to_move ?? undefined;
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
