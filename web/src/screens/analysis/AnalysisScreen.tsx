import { useMemo, useState } from "preact/hooks";
import type { StoredGame } from "../../api/table";
import { Guesses } from "../../art/guesses";
import { Sitters } from "../../parts/sitters";
import { useLoad } from "../../ui/load";
import { Failure, Loading } from "../../ui/Screen";
import { Analysis } from "./Analysis";
import { benchOf } from "./bench";
import { type Opened, openGame } from "./open";
import { guessesAt } from "./tree";

function OpenedGame({ opened }: { opened: Opened }) {
  const [bench] = useState(() => benchOf(opened));
  const { tree, cursor } = bench;
  void tree.changes.value;
  const guesses = guessesAt(cursor.node);
  const sitters = tree.names.map((name, index) => ({ name, bot: opened.replay.bots[index] ?? undefined }));
  const board = useMemo(() => <Analysis bench={bench} />, []);
  return (
    <Sitters.Provider value={useMemo(() => sitters, [tree.names])}>
      <Guesses.Provider value={useMemo(() => guesses, [guesses.join()])}>{board}</Guesses.Provider>
    </Sitters.Provider>
  );
}

/** A table's game, an uploaded record or a saved analysis, on the analysis board. */
export function AnalysisScreen({ stored }: { stored: StoredGame }) {
  const { value: opened, error } = useLoad(() => openGame(stored));
  if (error) return <Failure error={error} />;
  return opened ? <OpenedGame opened={opened} /> : <Loading />;
}
