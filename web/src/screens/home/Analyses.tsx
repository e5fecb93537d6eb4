/** The home page's shelf of analyses and uploaded records. */

import { useState } from "preact/hooks";
import { deleteAnalysis, myAnalyses } from "../../api/analyses";
import type { AnalysisSummary } from "../../api/answers.generated";
import { Portrait } from "../../art/portraits/Portrait";
import { dateText } from "../../i18n/formats";
import { t } from "../../i18n/phrases";
import { roundName } from "../../parts/log/Log";
import { seatName } from "../../parts/sitters";
import { useLoad } from "../../ui/load";
import { spotLink } from "../analysis/address";
import { LIMITS } from "../analysis/tree";
import { Shelf, Slip } from "./Shelf";

const A_PAGE = 4;

function AnalysisSlip({ analysis, onDeleted }: { analysis: AnalysisSummary; onDeleted(): void }) {
  const { id, title, uploaded, recording, names, characters, round, variations, updated, latest } = analysis;
  return (
    <Slip
      title={
        <bdi class="analysis-name">
          {title ||
            (recording ? t.recording.short() : uploaded ? t.analysis.uploaded() : t.analysis.untitled())}
        </bdi>
      }
      line={`${variations ? t.analysis.lines({ n: variations + 1 }) : roundName(round)} · ${dateText(updated)}`}
      seats={names.map((name, index) => (
        <li key={index}>
          <Portrait character={characters[index] ?? null} seat={index + 1} />
          <bdi class="home-who">{seatName(index + 1, name)}</bdi>
        </li>
      ))}
      deletion={{
        name: t.analysis.delete(),
        title: t.analysis.deleteTitle(),
        line: t.analysis.deleteLine(),
        task: () => deleteAnalysis(id).then(onDeleted),
      }}
    >
      <a
        class="ghost"
        href={spotLink(
          { kind: "analyses", id },
          recording ? { moves: LIMITS.moves } : { moves: latest.number, variation: latest.id },
        )}
      >
        {t.analysis.open()}
      </a>
    </Slip>
  );
}

export function Analyses() {
  const [deletions, setDeletions] = useState(0);
  const { value: analyses = [] } = useLoad(myAnalyses, deletions);
  const [shown, setShown] = useState(A_PAGE);
  return (
    <Shelf
      name="analyses"
      title={t.analysis.shelf()}
      more={analyses.length > shown && t.analysis.more()}
      onMore={() => setShown(shown * 3)}
    >
      {analyses.slice(0, shown).map((analysis) => (
        <AnalysisSlip key={analysis.id} analysis={analysis} onDeleted={() => setDeletions(deletions + 1)} />
      ))}
    </Shelf>
  );
}
