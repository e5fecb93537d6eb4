/** The tree, a turn to a row. A variation stands under the turn that it replaces. */
import { batch, useComputed } from "@preact/signals";
import { Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/phrases";
import { roundName } from "../../parts/log/Log";
import { Confirm } from "../../ui/Confirm";
import { TaskButton } from "../../ui/controls";
import { Glyph } from "../../ui/Glyph";
import { CommentSheet } from "./CommentSheet";
import type { Cursor } from "./cursor";
import { type Row, RowText, rowsOf } from "./rows";
import { type Node, pathTo, tipOf, variationOf } from "./tree";

function RowButton({ row, cursor }: { row: Row; cursor: Cursor }) {
  const { first, last } = row;
  const button = useRef<HTMLButtonElement>(null);
  const isCurrent = useComputed(() => row.nodes.some(({ id }) => id === cursor.node.id)).value;
  const text = useMemo(() => <RowText {...row} />, [first, last]);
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
      {row.nodes.map(
        ({ id, comment }) =>
          comment && (
            <span key={id} class="analysis-comment" dir="auto" translate={false}>
              {comment}
            </span>
          ),
      )}
    </button>
  );
}

function Rows({ first, cursor }: { first: Node; cursor: Cursor }) {
  // Nodes change in place, so the props do not tell.
  const rows = useMemo(
    () => rowsOf(pathTo(tipOf(first)).slice(first.number - 1), true),
    [first, cursor.tree.changes.value],
  );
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

interface LinesProps {
  cursor: Cursor;
  onCorrect(): void;
  onPutBack(): Promise<void>;
}

function Tools({ cursor, onCorrect, onPutBack }: LinesProps) {
  const { tree, node } = cursor;
  const [sheet, setSheet] = useState<"comment" | "delete" | null>(null);
  const close = () => setSheet(null);
  const variation = variationOf(node);
  const parent = variation?.parent ?? node;
  const gone = variation ? [variation] : [...node.children, ...tree.waitingAt(node)];
  const deletion = variation ? t.analysis.deleteVariation() : t.analysis.deleteRest();
  const prune = async () =>
    batch(() => {
      cursor.visit(parent);
      tree.delete(parent, gone, node);
    });
  return (
    <div class="lines-tools">
      {tree.restorable && (
        <TaskButton class="ghost" task={onPutBack}>
          {t.analysis.restore()}
        </TaskButton>
      )}
      {variation && (
        <button type="button" class="ghost" onClick={() => tree.promote(node)}>
          {t.analysis.promote()}
        </button>
      )}
      <button type="button" class="ghost" disabled={!node.parent} onClick={() => setSheet("comment")}>
        {t.analysis.comment()}
      </button>
      <button type="button" class="ghost" disabled={!tree.root.children[0]} onClick={onCorrect}>
        {t.recording.correct()}
      </button>
      <button
        type="button"
        class="ghost"
        disabled={!gone.length}
        aria-label={deletion}
        onClick={() => setSheet("delete")}
      >
        <Glyph name="bin" /> {t.analysis.deleteShort()}
      </button>
      {sheet === "comment" && <CommentSheet tree={tree} node={node} onClose={close} />}
      {sheet === "delete" && (
        <Confirm title={deletion} verb={t.analysis.deleteShort()} task={prune} onClose={close}>
          {t.analysis.pruneLine({ n: tree.sizeOf(gone) })}
        </Confirm>
      )}
    </div>
  );
}

export function LinesPage(props: LinesProps) {
  const { cursor } = props;
  const first = useComputed(() => (cursor.line.value[0] ? cursor.tree.root.children[0] : undefined)).value;
  return (
    <div class="lines-page">
      {first ? (
        <Rows first={first} cursor={cursor} />
      ) : (
        <p class="coach-idle footnote">{t.analysis.noMoves()}</p>
      )}
      <Tools {...props} />
    </div>
  );
}
