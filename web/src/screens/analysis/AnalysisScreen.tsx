import { useMemo } from "preact/hooks";
import type { StoredGame } from "../../api/table";
import { Sitters } from "../../parts/sitters";
import { useLoad } from "../../ui/load";
import { Failure, Loading } from "../../ui/Screen";
import { Analysis } from "./Analysis";
import { openGame } from "./open";

/** A table's game, an uploaded record or a saved analysis, on the analysis board. */
export function AnalysisScreen({ stored }: { stored: StoredGame }) {
  const { value: opened, error } = useLoad(() => openGame(stored));
  const sitters = useMemo(
    () =>
      opened?.replay.names.map((name, index) => ({ name, bot: opened.replay.bots[index] ?? undefined })) ??
      [],
    [opened],
  );
  if (error) return <Failure error={error} />;
  if (!opened) return <Loading />;
  return (
    <Sitters.Provider value={sitters}>
      <Analysis opened={opened} />
    </Sitters.Provider>
  );
}
