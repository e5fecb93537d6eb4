/** Playing on from a record's text, with no table. With `open`, positions show everybody's goals. */
import type {
  Analysed,
  Bot,
  Comparison,
  KnownBoard,
  LineEnd,
  LinePlayed,
  Preview,
  Worths,
} from "./answers.generated";
import { insist } from "./client";

const COACH_PATIENCE_MS = 120_000;

/** `also` are turns to rank among the coach's own. */
export interface Question {
  record: string;
  also: string[][];
  effort: number;
}

/** The server keeps nothing, so each is safe to repeat. */
const ask = <T>(route: string, body: object, patience?: number) =>
  insist<T>("POST", `lines/${route}`, body, { patience });

export const endOf = (record: string, open = false) => ask<LineEnd>("decision", { record, open });

export const previewOn = (record: string, moves: string[]) => ask<Preview>("preview", { record, moves });

export const playOn = (record: string, moves: string[], open = false) =>
  ask<LinePlayed>("moves", { record, moves, open });

export const botOn = (record: string, bot: Bot, open = false) =>
  ask<LinePlayed>("bot", { record, bot, open });

/** The last move again, with these contracts at the fields of `turned_up`. */
export const withCards = (record: string, cards: Record<string, string>) =>
  ask<LinePlayed>("cards", { record, cards });

/** The answer has more effort, if somebody has had the coach think longer here. */
export const judge = (question: Question) =>
  ask<Analysed>("coach", { ...question, or_longer: true }, COACH_PATIENCE_MS);

export const compare = (question: Question, turn: number, other: number) =>
  ask<Comparison>("comparison", { ...question, turn, other }, COACH_PATIENCE_MS);

export const knownBoard = (record: string) => ask<KnownBoard>("board", { record }, COACH_PATIENCE_MS);

export const worthsAt = (record: string) => ask<Worths>("worths", { record }, COACH_PATIENCE_MS);
