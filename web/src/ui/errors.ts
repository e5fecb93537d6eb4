import { ApiError } from "../api/client";
import type { ErrorCode, Refusal } from "../api/table";
import { recordFaults, refusals, troubles } from "./error-words";

const REFUSALS: Record<ErrorCode, () => string> = refusals;
const RECORD_FAULTS: Record<string, () => string> = recordFaults;

function recordText({ line, code, detail }: NonNullable<Refusal["record"]>): string {
  const fault = (RECORD_FAULTS[code] ?? recordFaults.bad_line)();
  const cause = detail ? troubles.quoting({ fault, detail: String(detail) }) : fault;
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
