/** One sitting at a puzzle: the moves so far, the coach's verdict, and the answer. */

import { batch, signal } from "@preact/signals";
import type { Happening, JudgedAttempt, Preview, Puzzle, Solution } from "../../api/answers.generated";
import { attemptPuzzle, getPuzzle, solutionOf } from "../../api/improving";
import { previewOn } from "../../api/lines";
import type { BoardActions } from "../../board/props";
import { remembered } from "../../browser/storage";
import { attempt } from "../../ui/load";

/** What of the latest sitting outlives a reload. */
interface Kept {
  id: string;
  /** The moves up to each board of a turn that is under way. */
  boards: string[][];
  /** Once the answer is shown: the turn that was tried last, if any. */
  answered?: string[];
}

const begun = remembered<Kept>("puzzle", { id: "", boards: [] }, (value) =>
  Array.isArray((value as { boards?: unknown } | null)?.boards),
);

/** "lost": the server gave no verdict. */
type Stage = "playing" | "judging" | "lost" | "judged" | "answered";

const endsAttempt = ({ reveals, moves, position }: Preview) =>
  Boolean(reveals) || moves.at(-1) === "end" || !position.round;

/** As at a table, a question with one answer is not asked, unless that answer cannot be undone. */
function onlyAnswer({ position, options }: Preview): string | undefined {
  const [only, other] = options.moves;
  return position.pending.length && only && !other && !only.reveals ? only.move : undefined;
}

export class Solver {
  /** After each play, from the puzzle's start. A preview shows nothing that a move would bring to light. */
  readonly boards = signal<Preview[]>([]);
  readonly events = signal<Happening[]>([]);
  readonly stage = signal<Stage>("playing");
  readonly judged = signal<JudgedAttempt | null>(null);
  readonly solution = signal<Solution | null>(null);
  readonly explaining = signal(false);
  /** The last whole turn that was judged. */
  private tried: string[] = [];

  private constructor(
    readonly puzzle: Puzzle,
    readonly start: Preview,
    boards: Preview[],
  ) {
    this.boards.value = boards;
  }

  static async open(id: string): Promise<Solver> {
    const puzzle = await getPuzzle(id);
    const after = (moves: string[]) => previewOn(puzzle.record, moves);
    const kept: Kept = begun.peek().id === id ? begun.peek() : { id, boards: [] };
    const boards = Promise.all(kept.boards.map(after)).catch(() => []);
    const solver = new Solver(puzzle, ...(await Promise.all([after([]), boards])));
    // One that has come back is to be solved afresh.
    if (puzzle.is_solved || (kept.answered && !puzzle.is_due)) await solver.reopen(kept.answered ?? []);
    return solver;
  }

  /** The verdict is asked for again, so that it comes from the same coach as the answer. */
  private async reopen(tried: string[]): Promise<void> {
    if (tried.length) this.judged.value = await attempt(attemptPuzzle(this.puzzle.id, tried));
    if (this.judged.value) this.tried = tried;
    void this.reveal();
  }

  get board(): Preview {
    return this.boards.value.at(-1) ?? this.start;
  }

  /** For the board as it stands. */
  actions(): BoardActions {
    const { board, puzzle } = this;
    const boards = this.boards.value;
    const record = puzzle.record + board.moves.map((move) => `${puzzle.seat} ${move}\n`).join("");
    return {
      play: async (moves) => (await attempt(this.play(board, moves))) !== null,
      preview: (moves) => attempt(previewOn(record, moves)),
      undo: boards.length ? () => this.show(boards.slice(0, -1)) : undefined,
      restartTurn: boards.length ? this.restart : undefined,
    };
  }

  restart = (): void => this.show([]);

  /** As if the answer had not been seen. */
  again = (): void => {
    this.tried = [];
    batch(() => {
      this.solution.value = this.judged.value = null;
      this.restart();
    });
  };

  judge = async (): Promise<void> => {
    const { board } = this;
    this.stage.value = "judging";
    const judged = await attempt(attemptPuzzle(this.puzzle.id, board.moves));
    if (this.board !== board) return;
    batch(() => {
      this.judged.value = judged;
      this.stage.value = judged ? "judged" : "lost";
    });
    if (judged && judged.verdict !== "early") this.tried = board.moves;
    if (judged?.verdict === "right") await this.reveal();
  };

  /** The board goes back to the start, where the turns can be pointed out. */
  reveal = async (): Promise<void> => {
    if (this.explaining.value) return;
    batch(() => {
      this.show([], "answered");
      this.explaining.value = true;
    });
    const solution = await attempt(solutionOf(this.puzzle.id, this.tried));
    batch(() => {
      this.solution.value = solution;
      this.explaining.value = false;
    });
  };

  private async play(from: Preview, moves: string[]): Promise<void> {
    const board = await previewOn(this.puzzle.record, [...from.moves, ...moves]);
    const only = !endsAttempt(board) && onlyAnswer(board);
    if (only) return this.play(from, [...moves, only]);
    if (this.board !== from || this.stage.value !== "playing") return;
    const stage = endsAttempt(board) ? "judging" : "playing";
    this.show([...this.boards.value, board], stage, board.events.slice(from.events.length));
    if (stage === "judging") void this.judge();
  }

  private show(boards: Preview[], stage: Stage = "playing", events: Happening[] = []): void {
    batch(() => {
      this.boards.value = boards;
      this.events.value = events;
      this.stage.value = stage;
    });
    begun.value = {
      id: this.puzzle.id,
      boards: stage === "playing" ? boards.map(({ moves }) => moves) : [],
      answered: stage === "answered" ? this.tried : undefined,
    };
  }
}
