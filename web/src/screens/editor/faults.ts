/** Asking the server whether a sketch can be played from. Its last refusal stays in sight until it is mended. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { SetupFault } from "../../api/answers.generated";
import { checkSetup } from "../../api/setups";
import { fieldAtFault, setupOf } from "./edits";
import type { Field } from "./sketch";
import { slotsOf } from "./slots";
import { open, sketch } from "./store";

const PAUSE_MS = 250;

export const faults = signal<{ field: Field; fault: SetupFault }[]>([]);

async function check(): Promise<string | null> {
  const asked = sketch.value;
  const answer = await checkSetup(setupOf(asked));
  if (asked === sketch.value) {
    const order = slotsOf(asked);
    faults.value = answer.faults
      .map((fault) => ({ fault, field: fieldAtFault(asked, fault) }))
      .sort((a, b) => order.indexOf(a.field) - order.indexOf(b.field));
  }
  return answer.record;
}

/** The sketch's record; or null, once the first field at fault is open. */
export async function recordOrRefusal(): Promise<string | null> {
  const record = await check();
  if (!record) open(faults.value[0]?.field);
  return record;
}

export function useRechecking(): void {
  useEffect(() => {
    // A check that is lost costs nothing: the next change or click asks again.
    const timer = setTimeout(() => faults.value.length && check().catch(() => {}), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [sketch.value]);
  useEffect(
    () => () => {
      faults.value = [];
    },
    [],
  );
}
