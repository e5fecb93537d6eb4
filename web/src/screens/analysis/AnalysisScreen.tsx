import { useMemo } from "preact/hooks";
import type { StoredGame } from "../../api/table";
import { Guesses } from "../../art/guesses";
import { Sitters } from "../../parts/sitters";
import { useLoad } from "../../ui/load";
import { Failure, Loading } from "../../ui/Screen";
import { Analysis } from "./Analysis";
import { type Bench, openBench } from "./bench";
import { guessesAt } from "./tree";

function OpenedGame({ bench }: { bench: Bench }) {
  const { opened, tree, cursor } = bench;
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
  const { value: bench, error } = useLoad(() => openBench(stored));
  if (error) return <Failure error={error} />;
  return bench ? <OpenedGame bench={bench} /> : <Loading />;
}
