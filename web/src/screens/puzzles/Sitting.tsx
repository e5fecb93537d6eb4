/** One position to solve, on the playing table. Puzzles and lessons each put their own words around it. */
import "./puzzles.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { Compare } from "../../parts/coach/Compare";
import { Announcer } from "../../parts/log/Announcer";
import { Menu } from "../../parts/menu/Menu";
import { Answer, tagIn } from "./Answer";
import type { Solver } from "./solver";
import { Verdict } from "./Verdict";

export const showPanel = () => document.querySelector<HTMLElement>('[data-tab="panel"]')?.click();

interface SittingProps {
  solver: Solver;
  /** Of the panel. */
  name: string;
  /** The task, for a phone, where the panel is out of sight. */
  brief: ComponentChildren;
  menu: ComponentChildren;
  next: string;
  onNext(): Promise<void>;
  /** The panel's page. `answer` is the list of turns, once it has been asked for. */
  children(answer: ComponentChildren): ComponentChildren;
}

export function Sitting({ solver, name, brief, menu, next, onNext, children }: SittingProps) {
  const { puzzle, start, board } = solver;
  const [stage, events, solution] = [solver.stage.value, solver.events.value, solver.solution.value];
  const [shown, setShown] = useState(0);
  const [comparing, setComparing] = useState(false);
  const isPlaying = stage === "playing";
  const actions = useMemo(() => solver.actions(), [board]);
  // Coming back to a board is a new decision.
  const options = useMemo(() => (isPlaying ? { ...board.options } : null), [solver.boards.value, isPlaying]);
  const turn = solution?.turns[shown];
  useEffect(() => {
    if (stage === "answered") showPanel();
    else setShown(0);
  }, [stage]);
  // Beside the analysis board's panel, the rivals close up. A single one need not.
  const isCrowded = start.position.players.length > 2;
  const content = (
    <div class={isCrowded ? "puzzle-panel analysis-panel" : "puzzle-panel"}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="analysis-page paper" tabIndex={0} aria-label={name}>
        <div class="coach" aria-busy={solver.explaining.value}>
          {children(<Answer {...{ solver, shown }} onShow={setShown} onCompare={() => setComparing(true)} />)}
        </div>
      </section>
    </div>
  );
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
        latest={board === start ? <span class="puzzle-brief">{brief}</span> : undefined}
        prompt={isPlaying ? undefined : <Verdict {...{ solver, next, onNext }} />}
        log={null}
        menu={<Menu>{menu}</Menu>}
        panel={{ name, content }}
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
