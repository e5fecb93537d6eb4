import { useState } from "preact/hooks";
import { textOfTree } from "../../api/analyses";
import { isOffered } from "../../api/transport";
import { saveFile } from "../../browser/files";
import { t } from "../../i18n/phrases";
import { Share } from "../../parts/seating/Share";
import { TaskButton } from "../../ui/controls";
import { Glyph } from "../../ui/Glyph";
import type { Bench } from "./bench";
import { dealAt, type Node, recordAt, tipOf } from "./tree";

const LONGEST_NAME = 20;

const plain = (text = "") => text.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("_");

/** "marco-polo-Ada-87-berke-65.txt" for a finished game, "marco-polo-Ada-berke-move-40.txt" before. */
function fileName({ position: { players, phase }, number }: Node, names: string[]): string {
  const parts = players.flatMap(({ seat, character, score }) => {
    const short = [...(plain(names[seat - 1]) ?? character ?? "")].slice(0, LONGEST_NAME).join("");
    return phase === "over" ? [short, String(score.total)] : [short];
  });
  if (phase !== "over") parts.push(t.review.fileMove({ number: String(number) }));
  return parts.filter(Boolean).join("-");
}

const save = (text: string, name: string) =>
  saveFile(new Blob([text], { type: "text/plain;charset=utf-8" }), `marco-polo-${name}.txt`);

export function Sharing({ bench: { tree, cursor, keeper }, link }: { bench: Bench; link: string }) {
  const [isSharing, setSharing] = useState(false);
  const [{ kind }, title, n] = [keeper.stored.value, keeper.title.value, cursor.node.number];
  const [mainTip, tip] = [tipOf(tree.root), cursor.line.value.at(-1) ?? tree.root];
  async function download(): Promise<void> {
    const { text } = await textOfTree({ deal: dealAt(tree.root), moves: tree.toSave(), title });
    save(text, plain(title) ?? fileName(mainTip, tree.names));
  }
  const isPrivate = kind === "tables" && mainTip.position.phase !== "over";
  return (
    <>
      <p class="menu-pair">
        <TaskButton class="ghost" does="download" task={download}>
          <Glyph name="download" /> {t.analysis.download()}
        </TaskButton>
        {isOffered("company") && (
          <button
            type="button"
            class="ghost"
            aria-expanded={isSharing}
            onClick={() => setSharing(!isSharing)}
          >
            <Glyph name="link" /> {t.analysis.share()}
          </button>
        )}
      </p>
      {isSharing && (
        <>
          <h3 class="ruled">{t.review.link({ n })}</h3>
          <Share
            link={link}
            label={t.review.link({ n })}
            caveat={isPrivate ? t.review.stillRunning() : undefined}
          />
          {kind === "analyses" && <p class="footnote">{t.analysis.readOnly()}</p>}
        </>
      )}
      {tree.nodes.length > mainTip.number && (
        <button type="button" class="ghost" onClick={() => save(recordAt(tip), fileName(tip, tree.names))}>
          {t.analysis.downloadLine()}
        </button>
      )}
    </>
  );
}
