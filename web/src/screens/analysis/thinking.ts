/** Keeps the coach on the decision that is on show. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Analysed } from "../../api/answers.generated";
import { judge, type Question } from "../../api/lines";
import { remembered } from "../../browser/storage";
import { type Node, recordAt } from "./tree";

export const coachIsOn = remembered("coach", true);

export function switchCoach(on: boolean): void {
  coachIsOn.value = on;
}

/** As the server has them. */
const MOST_OWN_TURNS = 8;
const MOST_EFFORT = 32;
const SETTLE_MS = 250;

/** In small steps: each shows progress, and is a chance to stop. */
const nextEffort = (effort: number) => effort + Math.max(1, Math.floor(effort / 8));

export interface Thought {
  question: Question;
  analysed: Analysed;
}

export interface Thinking {
  /** The latest about this decision. While `isBusy`, it may lack a turn that has just been tried. */
  thought?: Thought;
  isBusy: boolean;
  /** From 0 to 1, while it thinks longer. */
  progress?: number;
  error?: unknown;
  /** Left out when it can think no longer. */
  longer?(): void;
  stop(): void;
  retry(): void;
}

/** One question at a time, or stepping through a game would leave the server with dozens. */
let asking: Promise<unknown> = Promise.resolve();

function ask(question: Question, signal: AbortSignal): Promise<Analysed | null> {
  const answer = asking.then(() => (signal.aborted ? null : judge(question)));
  asking = answer.catch(() => {});
  return answer;
}

export function useThinking(start: Node, turns: string[][], wanted: boolean): Thinking {
  const thoughts = useMemo(() => new WeakMap<Node, Thought>(), []);
  const [, setAnswers] = useState(0);
  const [aim, setAim] = useState<{ start: Node; from: number; to: number }>();
  const [failure, setFailure] = useState<{ key: string; error: unknown }>();

  // In one order whichever line is on show, so that walking among them asks nothing new.
  const also = turns.slice(0, MOST_OWN_TURNS).sort();
  const thought = wanted ? thoughts.get(start) : undefined;
  const done = thought?.question.effort ?? 0;
  const goal = aim?.start === start && done < aim.to ? aim : undefined;
  const isCurrent = JSON.stringify(thought?.question.also) === JSON.stringify(also);
  const effort = !isCurrent ? done || 1 : goal && Math.min(nextEffort(done), goal.to);
  const key = JSON.stringify([start.id, also, effort]);
  const error = wanted && failure?.key === key ? failure.error : undefined;
  const isBusy = wanted && Boolean(effort) && !error;

  useEffect(() => setAim(undefined), [start]);
  useEffect(() => {
    if (!isBusy || !effort) return;
    const leaving = new AbortController();
    const question = { record: recordAt(start), also, effort };
    const think = () =>
      ask(question, leaving.signal).then(
        (analysed) => {
          if (!analysed) return;
          thoughts.set(start, { question: { ...question, effort: analysed.effort }, analysed });
          setAnswers((count) => count + 1);
        },
        (error) => leaving.signal.aborted || setFailure({ key, error }),
      );
    const timer = setTimeout(think, goal ? 0 : SETTLE_MS);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [start, key, isBusy]);

  return {
    ...{ thought, isBusy, error },
    progress: goal && isBusy ? (done - goal.from) / (goal.to - goal.from) : undefined,
    longer:
      done && done < MOST_EFFORT
        ? () => setAim({ start, from: done, to: Math.min(4 * done, MOST_EFFORT) })
        : undefined,
    stop: () => setAim(undefined),
    retry: () => setFailure(undefined),
  };
}
