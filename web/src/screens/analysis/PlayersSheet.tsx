/** What can be said about the table at any time: names, goals, the fee rule, and which player the user was. */

import { useState } from "preact/hooks";
import type { Change } from "../../api/analyses";
import type { Seat } from "../../api/answers.generated";
import { GoalCard, Who } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { remembered } from "../../browser/storage";
import { DECKS } from "../../components";
import { colourName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { goalText } from "../../parts/coach/Prospects";
import { seatName } from "../../parts/sitters";
import { Picker, TaskButton, Toggle } from "../../ui/controls";
import { attempt } from "../../ui/load";
import { Sheet } from "../../ui/Sheet";
import { FEES } from "../editor/store";
import type { Keeper } from "./keeper";
import type { Mover } from "./mover";
import { dealAt, type Tree, tipOf } from "./tree";

const LONGEST_NAME = 40;
const GOALS_HELD = 2;

/** By seat, the known cards of its header line: none, two, or four of which it keeps two by a move. */
const handsOf = (tree: Tree) =>
  (dealAt(tree.root).match(/^goals .*/gm) ?? []).map((line): string[] => line.match(/G\d+/g) ?? []);

type Table = Extract<Change, { fee: string }>;

/** What has been said in the sheet outlives a reload or a lost answer, until the game has it. */
const draft = remembered<{ analysis: string; table: Table } | null>("namedTable", null, (value) =>
  Array.isArray((value as { table?: Table } | null)?.table?.goals),
);

interface GoalPickerProps {
  /** Those of other players. */
  taken: string[];
  onPick(goals: string[]): void;
}

function GoalPicker({ taken, onPick }: GoalPickerProps) {
  const [first, setFirst] = useState<string>();
  return (
    <>
      <div class="players-goals">
        {DECKS.goal.map((goal) => (
          <button
            key={goal}
            type="button"
            data-goal={goal}
            disabled={taken.includes(goal)}
            aria-label={goalText(goal)}
            aria-pressed={goal === first}
            onClick={() =>
              first && first !== goal ? onPick([first, goal]) : setFirst(first ? undefined : goal)
            }
          >
            <GoalCard id={goal} />
          </button>
        ))}
      </div>
      <button type="button" class="ghost" onClick={() => onPick([])}>
        {t.editor.unknown()}
      </button>
    </>
  );
}

interface PlayersProps {
  tree: Tree;
  mover: Mover;
  keeper: Keeper;
  onClose(): void;
}

export function PlayersSheet({ tree, mover, keeper, onClose }: PlayersProps) {
  const { players, fee } = tipOf(tree.root).position;
  const [before] = useState(() => ({ names: tree.names, goals: handsOf(tree), fee }));
  const [analysis] = useState(keeper.stored.value.id);
  const table = draft.value?.analysis === analysis ? draft.value.table : before;
  const setTable = (changed: Table) => {
    draft.value = { analysis, table: changed };
  };
  const [asked, setAsked] = useState<Seat>();
  const who = (seat: Seat) => seatName(seat, table.names[seat - 1]?.trim());

  async function finish(): Promise<void> {
    const goals = table.goals.map((hand) => (hand.length === GOALS_HELD ? hand : []));
    if (JSON.stringify(table) !== JSON.stringify(before)) await mover.nameThings({ ...table, goals });
    draft.value = null;
    onClose();
  }
  function pick(seat: Seat, goals: string[]): void {
    setTable({ ...table, goals: table.goals.with(seat - 1, goals) });
    setAsked(undefined);
  }
  const claim = (seat: Seat | null) => {
    keeper.seat.value = seat;
  };
  return (
    // Closing it keeps what was said, as "Done" does.
    <Sheet title={t.recording.players()} onClose={() => void attempt(finish()).then(onClose)}>
      {players.map(({ seat, character }) => {
        const hand = table.goals[seat - 1] ?? [];
        return (
          <div key={seat} class="players-seat" data-seat={seat}>
            <Portrait character={character} seat={seat} />
            <input
              class="quill"
              aria-label={t.recording.nameOf({ who: colourName(seat) })}
              placeholder={colourName(seat)}
              maxLength={LONGEST_NAME}
              value={table.names[seat - 1]}
              onInput={(event) =>
                setTable({ ...table, names: table.names.with(seat - 1, event.currentTarget.value) })
              }
            />
            {hand.length <= GOALS_HELD && (
              <button type="button" class="ghost" data-do="goals" onClick={() => setAsked(seat)}>
                {hand.length
                  ? hand.map((goal) => <span key={goal}>{goalText(goal)}</span>)
                  : t.recording.nameGoals()}
              </button>
            )}
            {keeper.stored.value.kind !== "tables" && (
              <Toggle
                name={t.recording.me()}
                on={keeper.seat.value === seat}
                onFlip={(on) => claim(on ? seat : null)}
              />
            )}
          </div>
        );
      })}
      {keeper.seat.value && <p class="footnote">{t.recording.meLine()}</p>}
      <Picker
        label={t.setup.fee()}
        among={FEES}
        value={table.fee}
        onPick={(rule) => setTable({ ...table, fee: rule })}
      >
        {(rule) => t.fees[rule]()}
      </Picker>
      <TaskButton task={finish}>{t.editor.done()}</TaskButton>
      {asked && (
        <Sheet
          title={t.recording.goalsOf({ who: <Who seat={asked} name={who(asked)} /> })}
          shape="wide"
          onClose={() => setAsked(undefined)}
        >
          <GoalPicker
            taken={table.goals.toSpliced(asked - 1, 1).flat()}
            onPick={(goals) => pick(asked, goals)}
          />
        </Sheet>
      )}
    </Sheet>
  );
}
