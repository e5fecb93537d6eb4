/** The home page's shelf of analyses and uploaded records. */
import { useState } from "preact/hooks";
import { type AnalysisSummary, deleteAnalysis, myAnalyses } from "../../api/analyses";
import { Portrait } from "../../art/portraits/Portrait";
import { t } from "../../i18n/phrases";
import { roundName } from "../../parts/log/Log";
import { seatName } from "../../parts/sitters";
import { Confirm } from "../../ui/Confirm";
import { Glyph } from "../../ui/Glyph";
import { useLoad } from "../../ui/load";
import { spotLink } from "../analysis/address";
import { dateText } from "./Games";

const A_PAGE = 4;

function Slip({ analysis, onDelete }: { analysis: AnalysisSummary; onDelete(): void }) {
  const { id, title, uploaded, names, characters, round, variations, updated, latest } = analysis;
  return (
    <li class="home-game paper">
      <header>
        <h3 class="analysis-name">
          <bdi>{title || (uploaded ? t.analysis.uploaded() : t.analysis.untitled())}</bdi>
        </h3>
        <p class="footnote">
          {variations ? t.analysis.lines({ n: variations + 1 }) : roundName(round)} · {dateText(updated)}
        </p>
      </header>
      <ul>
        {names.map((name, index) => (
          <li key={index}>
            <Portrait character={characters[index] ?? null} seat={index + 1} />
            <bdi class="home-who">{seatName(index + 1, name)}</bdi>
          </li>
        ))}
      </ul>
      <p class="button-row">
        <a
          class="ghost"
          href={spotLink({ kind: "analyses", id }, { moves: latest.number, variation: latest.id })}
        >
          {t.analysis.open()}
        </a>
        <button type="button" class="corner-button" aria-label={t.analysis.delete()} onClick={onDelete}>
          <Glyph name="bin" />
        </button>
      </p>
    </li>
  );
}

export function Analyses() {
  const [deletions, setDeletions] = useState(0);
  const { value: analyses = [] } = useLoad(myAnalyses, deletions);
  const [doomed, setDoomed] = useState<string | null>(null);
  const [shown, setShown] = useState(A_PAGE);
  async function remove(id: string): Promise<void> {
    await deleteAnalysis(id);
    setDeletions(deletions + 1);
  }
  if (!analyses.length) return null;
  return (
    <>
      <section class="home-games" data-shelf="analyses">
        <h2 class="ruled">{t.analysis.shelf()}</h2>
        <ul>
          {analyses.slice(0, shown).map((analysis) => (
            <Slip key={analysis.id} analysis={analysis} onDelete={() => setDoomed(analysis.id)} />
          ))}
        </ul>
      </section>
      {analyses.length > shown && (
        <button type="button" class="ghost" onClick={() => setShown(shown * 3)}>
          {t.analysis.more()}
        </button>
      )}
      {doomed && (
        <Confirm
          title={t.analysis.deleteTitle()}
          verb={t.home.delete()}
          task={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          {t.analysis.deleteLine()}
        </Confirm>
      )}
    </>
  );
}
