/** Making a game or an analysis, and going there. */

import { createAnalysis } from "../api/analyses";
import type { Bot, NewAnalysis } from "../api/answers.generated";
import { createTable } from "../api/tables";
import { go, links } from "../browser/router";
import { settings } from "../browser/settings";

/** A game for two, at once. */
export async function playAgainst(bot: Bot): Promise<void> {
  go(links.table(await createTable({ seats: ["human", bot], names: [settings.name.peek(), ""] })));
}

/** Saves a new analysis, of a record's text or of a fresh deal, and goes to where its moves stop. */
export async function openAnalysis(of: string | NewAnalysis): Promise<void> {
  const body = typeof of === "string" ? { record: of } : of;
  const { id } = await createAnalysis(body);
  go(links.view({ kind: "analyses", id }, body.record?.match(/^\s*\d/gm)?.length ?? 0));
}
