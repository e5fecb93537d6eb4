import { readSetup } from "../../api/setups";
import { go, links } from "../../browser/router";
import { sketchOf } from "./edits";
import { replace } from "./store";

/** Goes to the editor, with the beginning of the record's last turn. Undo there brings back what it held. */
export async function editPosition(record: string): Promise<void> {
  replace(sketchOf(await readSetup(record)));
  go(links.editor);
}
