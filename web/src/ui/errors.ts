import { ApiError } from "../api/client";
import type { ErrorCode, Refusal } from "../api/table";
import { places } from "../i18n/words";
import { faultKinds, recordFaults, refusals, troubles } from "./error-words";

const REFUSALS: Record<ErrorCode, () => string> = refusals;

type FaultOfRecord = NonNullable<Refusal["record"]>;
type Phrases = Record<string, ((values: Record<string, string | number>) => string) | undefined>;

const placeName = (id: string) => (places as Phrases)[id]?.({}) ?? id;

/** What is wrong with a record or a set-up, in the player's language. */
export function faultText({ fault, facts, cause }: Pick<FaultOfRecord, "fault" | "facts" | "cause">): string {
  const values: Record<string, string> = {};
  for (const [key, fact] of Object.entries(facts)) {
    const parts = [fact].flat().map(String);
    values[key] = (key === "text" || key === "key" ? parts : parts.map(placeName)).join(", ");
  }
  if (values.kind) {
    values.kind = (faultKinds as Phrases)[values.kind]?.({ n: values.expected ?? 1 }) ?? values.kind;
  }
  const text = (recordFaults as Phrases)[fault]?.(values) ?? cause;
  return facts.more ? troubles.more({ cause: text, n: Number(facts.more) }) : text;
}

function recordText(record: FaultOfRecord): string {
  const { line } = record;
  const cause = faultText(record);
  return line ? troubles.atLine({ line, cause }) : troubles.inRecord({ cause });
}

/** What went wrong, in the player's language. */
export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return troubles.page();
  const { record, retry_after } = error.refusal;
  if (record) return recordText(record);
  const text = (REFUSALS[error.code] ?? refusals.server_error)();
  return retry_after ? `${text} ${troubles.retry({ n: Math.ceil(retry_after) })}` : text;
}
