import { useMemo } from "preact/hooks";
import { Board } from "../analysis/Board";
import { openStudy } from "../analysis/open";
import type { Study } from "../api/table";
import { Sitters } from "../session/seats";
import { useLoad } from "../ui/load";
import { Failure, Loading } from "../ui/Screen";

/** A table's game, an uploaded record or a saved analysis, on the analysis board. */
export function Viewer({ study }: { study: Study }) {
  const { value: opened, error } = useLoad(() => openStudy(study));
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
      <Board opened={opened} />
    </Sitters.Provider>
  );
}
