import type { ComponentChildren } from "preact";
import type { Replay, StoredGame } from "../../api/table";
import { isOffered } from "../../api/transport";
import { saveFile } from "../../browser/files";
import { t } from "../../i18n/phrases";
import { Share } from "../../parts/seating/Share";
import { Glyph } from "../../ui/Glyph";

const LONGEST_NAME = 20;

const endOf = ({ steps, start }: Replay) => steps.at(-1)?.position ?? start;

/** "marco-polo-Ada-87-berke-65.txt" for a finished game, "marco-polo-Ada-berke-move-40.txt" before. */
function fileName(replay: Replay): string {
  const { players, phase } = endOf(replay);
  const parts = players.flatMap(({ seat, character, score }) => {
    const name = replay.names[seat - 1]?.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("_") ?? character ?? "";
    const short = [...name].slice(0, LONGEST_NAME).join("");
    return phase === "over" ? [short, String(score.total)] : [short];
  });
  if (phase !== "over") parts.push(t.review.fileMove({ number: String(replay.steps.length) }));
  return `${["marco-polo", ...parts.filter(Boolean)].join("-")}.txt`;
}

interface SharingProps {
  stored: StoredGame;
  link: string;
  /** The line to download. */
  replay: Replay;
  moves: number;
  /** What to know about the link. */
  children: ComponentChildren;
}

export function Sharing({ stored, link, replay, moves, children }: SharingProps) {
  const isPrivate = stored.kind === "tables" && endOf(replay).phase !== "over";
  return (
    <section>
      {isOffered("company") && (
        <>
          <h3 class="ruled">{t.review.link({ n: moves })}</h3>
          <Share
            link={link}
            label={t.review.link({ n: moves })}
            caveat={isPrivate ? t.review.stillRunning() : undefined}
          />
          {children}
        </>
      )}
      <button
        type="button"
        class="ghost"
        onClick={() =>
          saveFile(new Blob([replay.record], { type: "text/plain;charset=utf-8" }), fileName(replay))
        }
      >
        <Glyph name="download" /> {t.review.download()}
      </button>
    </section>
  );
}
