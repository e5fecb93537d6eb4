/** A puzzle, on the playing table. */
import "./puzzles.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ShelfName } from "../../api/improving";
import { Board } from "../../board/Board";
import { go, links, redirect } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { Compare } from "../../parts/coach/Compare";
import { Announcer } from "../../parts/log/Announcer";
import { Menu } from "../../parts/menu/Menu";
import { Sitters } from "../../parts/sitters";
import { useLoad } from "../../ui/load";
import { Failure, Loading, useTitle } from "../../ui/Screen";
import { nextOn } from "./onward";
import { Played, PuzzlePage, tagIn, taskOf, titleOf } from "./PuzzlePage";
import { Solver } from "./solver";
import { Verdict } from "./Verdict";

function Sitting({ solver, shelf }: { solver: Solver; shelf: ShelfName }) {
  const { puzzle, start, board } = solver;
  const [stage, events, solution] = [solver.stage.value, solver.events.value, solver.solution.value];
  const [shown, setShown] = useState(0);
  const [comparing, setComparing] = useState(false);
  const isPlaying = stage === "playing";
  const actions = useMemo(() => solver.actions(), [board]);
  // Coming back to a board is a new decision.
  const options = useMemo(() => (isPlaying ? { ...board.options } : null), [solver.boards.value, isPlaying]);
  const turn = solution?.turns[shown];
  async function onNext(): Promise<void> {
    const here = location.hash;
    const next = await nextOn(shelf, puzzle.id);
    if (location.hash === here) go(next);
  }
  useTitle(`${t.puzzles.one()} · ${titleOf(puzzle)}`);
  useEffect(() => {
    if (stage === "answered") document.querySelector<HTMLElement>('[data-tab="panel"]')?.click();
  }, [stage]);
  return (
    <div class="session puzzle" data-stage={stage} data-moves={board.moves.length}>
      <Board
        {...{ events, options }}
        position={board.position}
        matSeat={puzzle.seat}
        actions={isPlaying ? actions : undefined}
        moment={{ game: "puzzle", at: `${puzzle.id} ${board.moves}` }}
        marked={turn?.events}
        plan={turn?.plan ?? undefined}
        latest={
          board === start ? (
            <span class="puzzle-brief">
              {taskOf(puzzle, start.position)} <Played puzzle={puzzle} position={start.position} />
            </span>
          ) : undefined
        }
        prompt={isPlaying ? undefined : <Verdict solver={solver} onNext={onNext} />}
        log={null}
        menu={
          <Menu>
            <a class="ghost" href={links.puzzles}>
              {t.puzzles.all()}
            </a>
          </Menu>
        }
        panel={{
          name: t.puzzles.one(),
          content: (
            <PuzzlePage
              {...{ solver, shown, onNext }}
              onShow={setShown}
              onCompare={() => setComparing(true)}
            />
          ),
        }}
      />
      <Announcer events={events} cards={start.position.cards} />
      {comparing && solution && (
        <Compare
          turns={solution.turns}
          position={start.position}
          first={shown}
          tagOf={tagIn(solution, puzzle)}
          onClose={() => setComparing(false)}
        />
      )}
    </div>
  );
}

export function PuzzleScreen({ shelf, id }: { shelf: ShelfName; id: string }) {
  const { value: solver, error } = useLoad(() => Solver.open(id));
  const sitters = useMemo(
    () => solver?.puzzle.names.map((name, at) => ({ name, bot: solver.puzzle.bots[at] ?? undefined })) ?? [],
    [solver],
  );
  if (!solver) return error ? <Failure error={error} /> : <Loading />;
  return (
    <Sitters.Provider value={sitters}>
      <Sitting solver={solver} shelf={shelf} />
    </Sitters.Provider>
  );
}

/** A shelf's address leads on to its next puzzle. */
export function NextPuzzle({ shelf }: { shelf: ShelfName }) {
  const { error } = useLoad((signal) => nextOn(shelf).then((next) => signal.aborted || redirect(next)));
  return error ? <Failure error={error} /> : <Loading />;
}
