/** A line of moves, a turn to a row. */
import { Who } from "../../art";
import { t } from "../../i18n/phrases";
import { goalText } from "../../parts/coach/Prospects";
import { Tale } from "../../parts/log/Log";
import { isBreak, toldOf } from "../../parts/log/line";
import { clausesOf } from "../../parts/log/passages";
import { useSeatName } from "../../parts/sitters";
import type { Node } from "./tree";

export interface Row {
  first: Node;
  last: Node;
  nodes: Node[];
}

/** A row ends with its turn, and if `atForks` also where the line forks. */
export function rowsOf(line: Node[], atForks: boolean): Row[] {
  const rows: Row[] = [];
  for (const node of line) {
    const row = rows.at(-1);
    const forks = atForks && row?.last.children[1];
    const goesOn = row && !isBreak(row.last) && !forks && row.last.parent?.position.round;
    if (goesOn) Object.assign(row, { last: node, nodes: [...row.nodes, node] });
    else rows.push({ first: node, last: node, nodes: [node] });
  }
  return rows;
}

export function RowText({ first, nodes }: Row) {
  const name = useSeatName();
  const events = toldOf(nodes);
  const { kind, names: goals = [] } = first;
  if (kind !== "keep" && clausesOf(events).length)
    return <Tale events={events} cards={first.position.cards} />;
  const who = <Who seat={first.seat} name={name(first.seat)} />;
  return (
    <span class="log-text">
      {kind === "keep"
        ? t.analysis.keeps({ who, goals: goals.map(goalText).join(", ") })
        : t.analysis.goesOn({ who })}
    </span>
  );
}
