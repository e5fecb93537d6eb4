/** A choice that waits for nobody is asked while others make theirs, with the table's own controls. */

import { useMemo } from "preact/hooks";
import type { Early, Position } from "../../api/answers.generated";
import { insist } from "../../api/client";
import { unless } from "../../api/request";
import type { TableView } from "../../api/table";
import { tablePath } from "../../api/tables";
import type { BoardProps } from "../../board/props";
import { COMPONENTS } from "../../components";
import { listText } from "../../i18n/formats";
import { bagText, placeName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../../parts/sitters";
import { TaskButton } from "../../ui/controls";
import { attempt } from "../../ui/load";

type Given = Early["given"];

/** Null if the turn has come meanwhile: the table then asks in earnest. */
const send = ({ id, you }: TableView, moves: string[]) =>
  insist("POST", `${tablePath(id)}/early`, { moves }, { seat: you ?? "any" }).catch(unless("not_allowed"));

function answerText(option: Given[number]): string {
  if (option.kind === "keep")
    return listText(option.goals.map((id) => COMPONENTS.goals[id]?.places.map(placeName).join("–") ?? ""));
  return option.kind === "income" ? placeName(option.town) : bagText(option.gain);
}

function EarlyCard({ table, given, asks }: { table: TableView; given: Given; asks: boolean }) {
  const who = <bdi>{useSeatName()(table.seat ?? 1)}</bdi>;
  // At a shared screen, the goals are not spelt out.
  const told = table.yours.length > 1 && given[0]?.kind === "keep" ? [] : given.map(answerText);
  return (
    <section class="aside-card paper session-early" role="status">
      <p>
        {asks ? t.session.answerNow({ who }) : t.session.answerKept()} <b>{told.join(", ")}</b>
      </p>
      {given.length > 0 && (
        <TaskButton class="ghost" task={() => send(table, [])}>
          {t.session.changeAnswer()}
        </TaskButton>
      )}
    </section>
  );
}

/** The card that tells of it, and what the playing screen gets instead of its own props while it asks. */
export function useEarly(table: TableView, shown: Position) {
  const { yours, you, seats } = table;
  // Bots keep nobody waiting, and one screen asks its people in turn.
  const othersPlay = seats.some(({ seat, bot }) => !bot && !yours.includes(seat));
  const inStep = shown.phase === table.position.phase && shown.round === table.position.round;
  const offered = othersPlay && inStep ? table.early : undefined;
  // The others' answers leave the question the same object, and so what has been clicked.
  const early = useMemo(() => offered, [JSON.stringify(offered)]);
  if (!early) return {};
  const { given, options, pending } = early;
  const card = <EarlyCard table={table} given={given} asks={options !== null} />;
  if (!options) return { card };
  const asking: Pick<BoardProps, "position" | "options" | "actions"> = {
    position: { ...shown, to_move: you, pending },
    options,
    actions: {
      play: async (moves) =>
        Boolean(await attempt(send(table, [...given.map(({ move }) => move), ...moves]))),
      preview: async () => null,
    },
  };
  return { card, asking };
}
