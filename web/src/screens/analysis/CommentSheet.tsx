import { useState } from "preact/hooks";
import { t } from "../../i18n/phrases";
import { Sheet } from "../../ui/Sheet";
import { LIMITS, type Node, type Tree } from "./tree";

/** The comment is saved as it is typed, so that closing the sheet loses nothing. */
export function CommentSheet({ tree, node, onClose }: { tree: Tree; node: Node; onClose(): void }) {
  const [text, setText] = useState(node.comment ?? "");
  const others = tree.toSave().filter(({ id }) => id !== node.id);
  const used = others.reduce((sum, { comment = "" }) => sum + [...comment].length, 0);
  const most = Math.max(0, Math.min(LIMITS.comment, LIMITS.comments - used));
  const title = t.analysis.commentOn({ n: node.number });
  return (
    <Sheet title={title} shape="small" onClose={onClose}>
      <textarea
        class="quill analysis-text"
        dir="auto"
        aria-label={title}
        maxLength={most}
        value={text}
        onInput={({ currentTarget: { value } }) => {
          setText(value);
          tree.comment(node, value.trim());
        }}
      />
      <p class="footnote">{t.analysis.commentLimit({ length: text.length, most })}</p>
      <button type="button" class="primary" onClick={onClose}>
        {t.editor.done()}
      </button>
    </Sheet>
  );
}
