import { ApiError } from "../api/request";
import type { ErrorCode, Refusal } from "../api/table";
import { isOffered } from "../api/transport";
import { placeName } from "../i18n/names";
import { t } from "../i18n/phrases";
import { misfitText } from "../i18n/reasons";

const REFUSALS: Record<ErrorCode, () => string> = t.refusals;
const SERVERS_FAULTS: ErrorCode[] = ["offline", "server_error", "bad_request"];
const KINDS: Record<string, (values: { n: number }) => string> = t.faultKinds;
/** A test holds the arguments of each to the facts that the server sends with it. */
const FAULTS: Record<string, (facts: never) => unknown> = t.recordFaults;

type FaultOfRecord = NonNullable<Refusal["record"]>;

/** What is wrong with a record or a set-up, in the player's language. */
export function faultText({ fault, facts, cause }: Pick<FaultOfRecord, "fault" | "facts" | "cause">): string {
  const values: Record<string, string | number> = {};
  for (const [key, fact] of Object.entries(facts)) {
    const parts = [fact].flat().map(String);
    // A count stays a number, so that a language can choose a plural form by it.
    values[key] =
      typeof fact === "number"
        ? fact
        : (key === "text" || key === "key" ? parts : parts.map(placeName)).join(", ");
  }
  if (values.kind) {
    values.kind = KINDS[values.kind]?.({ n: Number(facts.expected ?? 1) }) ?? values.kind;
  }
  return String(FAULTS[fault]?.(values as never) ?? cause);
}

function recordText(record: FaultOfRecord): string {
  const { line } = record;
  const cause = record.misfit ? misfitText(record.misfit) : faultText(record);
  return line ? t.troubles.atLine({ line, cause }) : t.troubles.inRecord({ cause });
}

/** What went wrong, in the player's language. */
export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return t.troubles.page();
  const { record, retry_after } = error.refusal;
  if (record) return recordText(record);
  // Where the app runs in the browser, there is no server to blame.
  if (!isOffered("company") && error.code === "storage_failed") return t.site.notSaved();
  if (!isOffered("company") && SERVERS_FAULTS.includes(error.code)) return t.troubles.page();
  const text = (REFUSALS[error.code] ?? t.refusals.server_error)();
  return retry_after ? `${text} ${t.troubles.retry({ n: Math.ceil(retry_after) })}` : text;
}
