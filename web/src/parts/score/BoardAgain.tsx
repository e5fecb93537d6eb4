/** A new game on a finished one's board, with the same character or another. */

import { useState } from "preact/hooks";
import type { Bot, NewTable } from "../../api/answers.generated";
import type { TableView } from "../../api/table";
import { createTable } from "../../api/tables";
import { go, links } from "../../browser/router";
import { characterName, characterPower } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Described, Picker, TaskButton } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { CharacterPicker } from "../seating/CharacterPicker";
import { Ladder } from "../seating/Ladder";

export function BoardAgain({ table, onClose }: { table: TableView; onClose(): void }) {
  const own = table.yours;
  const cast = table.position.players.map(({ character }) => character ?? "");
  const mine = cast[(table.you ?? 1) - 1] ?? "";
  const others = table.seats.filter(({ seat }) => !own.includes(seat));
  const [character, setCharacter] = useState(mine);
  const [against, setAgainst] = useState<"bots" | "friends">("bots");
  // Until one is picked, each bot stays as it was.
  const [picked, setPicked] = useState<Bot>();
  const usual = others.find(({ kind }) => kind === "bot")?.bot ?? "merchant";

  const seats = table.seats.map(({ seat, kind, bot }) => {
    if (own.includes(seat)) return "human";
    if (kind !== "bot" && against === "friends") return "open";
    return picked ?? ((kind === "bot" && bot) || usual);
  });
  const bots = new Set(seats.filter((kind) => !isPerson(kind)));
  const samePeople = table.seats.every(({ kind }, index) => kind === "bot" || isPerson(seats[index]));
  const wish: NewTable = {
    board: table.id,
    seats,
    names: table.seats.map(({ seat, name }) => (own.includes(seat) ? name : "")),
    // Whoever had that character gets the player's.
    characters: cast.map((each) => (each === mine ? character : each === character ? mine : each)),
    hints: samePeople ? table.settings.hints : undefined,
    turn_seconds: samePeople ? table.settings.turn_seconds : undefined,
  };
  return (
    <Sheet title={t.final.boardAgain()} shape="small" onClose={onClose}>
      <p>{t.final.boardAgainLine()}</p>
      <div class={`final-character seat-cloth s${table.you}`}>
        <CharacterPicker value={character} onPick={setCharacter} />
        <Described name={characterName(character)} line={characterPower(character)} />
      </div>
      {others.some(({ kind }) => kind !== "bot") && (
        <Picker
          label={t.final.against()}
          among={["bots", "friends"] as const}
          value={against}
          onPick={setAgainst}
        >
          {(each) => t.rivals[each]()}
        </Picker>
      )}
      {bots.size > 1 && <p class="footnote">{t.final.sameBots()}</p>}
      {bots.size > 0 && <Ladder value={bots.size > 1 ? undefined : (picked ?? usual)} onPick={setPicked} />}
      <p class="button-row final-start">
        <TaskButton task={async () => go(links.table(await createTable(wish)))}>
          {seats.includes("open") ? t.setup.invite() : t.setup.start()}
        </TaskButton>
      </p>
    </Sheet>
  );
}

const isPerson = (kind?: string) => kind === "human" || kind === "open";
