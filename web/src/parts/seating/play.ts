import { createTable } from "../../api/client";
import type { Bot } from "../../api/table";
import { go, links } from "../../browser/router";
import { settings } from "../../browser/settings";

/** A game for two, at once. */
export async function playAgainst(bot: Bot): Promise<void> {
  go(links.table(await createTable({ seats: ["human", bot], names: [settings.name.peek(), ""] })));
}
