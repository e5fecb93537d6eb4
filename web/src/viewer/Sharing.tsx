import type { Replay, Study } from "../api/table";
import { Share } from "../lobby/Share";
import { links } from "../router";
import { Glyph } from "../ui/Glyph";
import { words } from "./words";

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

const Download = ({ replay }: { replay: Replay }) => (
  <button type="button" class="ghost" onClick={() => download("marco-polo.txt", replay.record)}>
    <Glyph name="download" /> {words.download()}
  </button>
);

/** The viewer's part of the menu. */
export const Sharing = ({ study, replay, moves }: { study: Study; replay: Replay; moves: number }) => (
  <section>
    <h3 class="ruled">{words.link({ n: moves })}</h3>
    <Share link={links.study(study, moves)} label={words.link({ n: moves })} />
    <Download replay={replay} />
  </section>
);
