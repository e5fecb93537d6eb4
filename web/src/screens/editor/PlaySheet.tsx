import { useState } from "preact/hooks";
import type { Bot } from "../../api/answers.generated";
import { createTable } from "../../api/tables";
import { Portrait } from "../../art/portraits/Portrait";
import { go, links } from "../../browser/router";
import { settings } from "../../browser/settings";
import { colourName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Ladder } from "../../parts/seating/Ladder";
import { NameField } from "../../parts/seating/NameField";
import { type SeatUse, seatUses } from "../../parts/seating/options";
import { Picker, TaskButton } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { characterOf, range, type Sketch, seated, seatOf } from "./sketch";
import { sketch } from "./store";

/** The player is whoever's goals are known; in doubt, whoever moves. */
function firstSitters(now: Sketch) {
  const mover = now.isLater ? seated(now, now.turn) - 1 : 0;
  const own = [mover, ...range(now.players)].find((at) => now.slots[`goals.${at}.0`]) ?? mover;
  return range(now.players).map((at) => ({
    kind: (at === own ? "human" : "bot") as SeatUse,
    name: seatOf(now, at).name || (at === own ? settings.name.peek() : ""),
  }));
}

/** Who sits where, at a table with that very board. */
export function PlaySheet({ record, onClose }: { record: string; onClose(): void }) {
  const [sitters, setSitters] = useState(() => firstSitters(sketch.value));
  const [bot, setBot] = useState<Bot>("explorer");
  const has = (wanted: string) => sitters.some(({ kind }) => kind === wanted);
  async function start() {
    const seats = sitters.map(({ kind }) => (kind === "bot" ? bot : kind));
    const names = sitters.map(({ kind, name }) => (kind === "human" ? name : ""));
    go(links.table(await createTable({ seats, names, record })));
  }
  return (
    <Sheet title={t.editor.playTitle()} shape="small" onClose={onClose}>
      <p class="footnote">{t.editor.playLine()}</p>
      {sitters.map((sitter, at) => {
        const change = (part: Partial<typeof sitter>) => setSitters(sitters.with(at, { ...sitter, ...part }));
        const about = (text: string) => t.editor.about({ field: colourName(at + 1), text });
        return (
          <div key={at} class={`editor-sitter seat-cloth s${at + 1}`}>
            <Portrait character={characterOf(sketch.value, at) ?? null} seat={at + 1} />
            <Picker
              label={about(t.setup.whoPlays())}
              among={seatUses()}
              value={sitter.kind}
              onPick={(kind) => change({ kind })}
            >
              {(kind) => t.seatKinds[kind]()}
            </Picker>
            {sitter.kind === "human" && (
              <NameField
                label={about(t.setup.name())}
                otherwise={t.setup.nameWanted()}
                value={sitter.name}
                onChange={(name) => change({ name })}
              />
            )}
          </div>
        );
      })}
      {has("bot") && <Ladder value={bot} onPick={setBot} />}
      {!has("human") && <p class="footnote">{t.setup.nobodyHere()}</p>}
      <TaskButton task={start} disabled={!has("human")}>
        {has("open") ? t.setup.invite() : t.setup.start()}
      </TaskButton>
    </Sheet>
  );
}
