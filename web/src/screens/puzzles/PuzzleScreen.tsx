/** A puzzle, on the playing table. */

import { useMemo } from "preact/hooks";
import type { ShelfName } from "../../api/answers.generated";
import { go, links, redirect } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { Sitters } from "../../parts/sitters";
import { useLoad } from "../../ui/load";
import { Loading, useTitle } from "../../ui/Screen";
import { nextOn } from "./onward";
import { Played, PuzzlePage, taskOf, titleOf } from "./PuzzlePage";
import { Sitting } from "./Sitting";
import { Solver } from "./solver";

function OnShelf({ solver, shelf }: { solver: Solver; shelf: ShelfName }) {
  const { puzzle, start } = solver;
  async function onNext(): Promise<void> {
    const here = location.hash;
    const next = await nextOn(shelf, puzzle.id);
    if (location.hash === here) go(next);
  }
  useTitle(`${t.puzzles.one()} · ${titleOf(puzzle)}`);
  return (
    <Sitting
      {...{ solver, onNext }}
      name={t.puzzles.one()}
      next={t.puzzles.next()}
      brief={
        <>
          {taskOf(puzzle, start.position)} <Played puzzle={puzzle} position={start.position} />
        </>
      }
      menu={
        <a class="ghost" href={links.puzzles}>
          {t.puzzles.all()}
        </a>
      }
    >
      {(answer) => <PuzzlePage {...{ solver, answer, onNext }} />}
    </Sitting>
  );
}

export function PuzzleScreen({ shelf, id }: { shelf: ShelfName; id: string }) {
  const { value: solver, error } = useLoad(() => Solver.open(id));
  const sitters = useMemo(
    () => solver?.puzzle.names.map((name, at) => ({ name, bot: solver.puzzle.bots[at] ?? undefined })) ?? [],
    [solver],
  );
  if (!solver) return <Loading error={error} />;
  return (
    <Sitters.Provider value={sitters}>
      <OnShelf solver={solver} shelf={shelf} />
    </Sitters.Provider>
  );
}

/** A shelf's address leads on to its next puzzle. */
export function NextPuzzle({ shelf }: { shelf: ShelfName }) {
  const { error } = useLoad((signal) => nextOn(shelf).then((next) => signal.aborted || redirect(next)));
  return <Loading error={error} />;
}
