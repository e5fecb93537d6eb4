/** The editor's routes. They store nothing, so each is safe to repeat. */
import type { CheckedSetup, Setup } from "./answers.generated";
import { insist } from "./client";

const ask = <T>(route: string, body: object) => insist<T>("POST", `setups/${route}`, body);

export const checkSetup = (setup: Setup) => ask<CheckedSetup>("check", { setup });

export const shuffleSetup = (setup: Setup) => ask<Setup>("shuffle", { setup });

/** At the beginning of the record's last turn; before the first, its header. */
export const readSetup = (record: string) => ask<Setup>("read", { record });
