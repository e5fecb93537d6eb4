/** The tree, a turn to a row. A variation stands under the turn that it replaces. */
import { batch, useComputed } from "@preact/signals";
import { Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Who } from "../../art";
import { t } from "../../i18n/phrases";
import { goalText } from "../../parts/coach/Prospects";
import { roundName, Tale } from "../../parts/log/Log";
import { isBreak, toldOf } from "../../parts/log/line";
import { clausesOf } from "../../parts/log/passages";
import { useSeatName } from "../../parts/sitters";
import { Glyph } from "../../ui/Glyph";
import type { Cursor } from "./cursor";
import { type Node, variationOf } from "./tree";

interface Row {
  first: Node;
  last: Node;
  nodes: Node[];
}

/** A row ends with its turn, and where the line forks. */
function rowsFrom(first: Node): Row[] {
  const rows: Row[] = [];
  for (let node: Node | undefined = first; node; node = node.children[0]) {
    const row = rows.at(-1);
    const goesOn =
      row && !isBreak(row.last) && row.last.children.length === 1 && row.last.parent?.position.round;
    if (goesOn) Object.assign(row, { last: node, nodes: [...row.nodes, node] });
    else rows.push({ first: node, last: node, nodes: [node] });
  }
  return rows;
}

function RowText({ first, nodes }: Row) {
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

function RowButton({ row, cursor }: { row: Row; cursor: Cursor }) {
  const { first, last } = row;
  const button = useRef<HTMLButtonElement>(null);
  const isCurrent = useComputed(() => row.nodes.includes(cursor.node)).value;
  const text = useMemo(() => <RowText {...row} />, []);
  useLayoutEffect(() => {
    if (isCurrent) button.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent]);
  return (
    <button
      ref={button}
      type="button"
      class={`s${first.seat}`}
      aria-current={isCurrent}
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => cursor.visit(last)}
    >
      {text}
    </button>
  );
}

function Rows({ first, cursor }: { first: Node; cursor: Cursor }) {
  // Nodes change in place, so the props do not tell.
  const rows = useMemo(() => rowsFrom(first), [first, cursor.tree.changes.value]);
  const roundOf = (node?: Node) => node?.parent?.position.round;
  return (
    <ol class="lines">
      {rows.map((row, index) => {
        const [main, ...others] = row.first.parent?.children ?? [];
        const round = roundOf(row.first) ?? 0;
        return (
          <Fragment key={`${row.first.id} ${row.last.id}`}>
            {(index > 0 || main === first) && round !== roundOf(rows[index - 1]?.first) && (
              <li class="ruled">{roundName(round)}</li>
            )}
            <li>
              <RowButton row={row} cursor={cursor} />
              {main === row.first &&
                others.map((other) => <Rows key={other.id} first={other} cursor={cursor} />)}
            </li>
          </Fragment>
        );
      })}
    </ol>
  );
}

function Tools({ cursor }: { cursor: Cursor }) {
  const { tree, node } = cursor;
  const changes = tree.changes.value;
  const [pruned, setPruned] = useState<{ changes: number; restore(): void }>();
  const variation = variationOf(node);
  function prune(parent: Node, gone: Node[]): void {
    batch(() => {
      cursor.visit(parent);
      const putBack = tree.prune(parent, gone);
      const restore = () =>
        batch(() => {
          putBack();
          cursor.visit(node);
        });
      setPruned({ changes: tree.changes.value, restore });
    });
  }
  return (
    <p class="lines-tools">
      {pruned?.changes === changes ? (
        <button key="restore" type="button" class="ghost" onClick={pruned.restore}>
          {t.analysis.restore()}
        </button>
      ) : (
        <button type="button" class="ghost" disabled={!variation} onClick={() => tree.promote(node)}>
          {t.analysis.promote()}
        </button>
      )}
      <button
        type="button"
        class="ghost"
        disabled={!variation && !node.children.length}
        aria-label={variation ? t.analysis.deleteVariation() : t.analysis.deleteRest()}
        onClick={() =>
          variation?.parent ? prune(variation.parent, [variation]) : prune(node, node.children)
        }
      >
        <Glyph name="bin" /> {variation ? t.analysis.variation() : t.analysis.rest()}
      </button>
    </p>
  );
}

export function LinesPage({ cursor }: { cursor: Cursor }) {
  const first = useComputed(() => (cursor.line.value[0] ? cursor.tree.root.children[0] : undefined)).value;
  return (
    <div class="lines-page">
      {first ? (
        <Rows first={first} cursor={cursor} />
      ) : (
        <p class="coach-idle footnote">{t.analysis.noMoves()}</p>
      )}
      <Tools cursor={cursor} />
    </div>
  );
}
