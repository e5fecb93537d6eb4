import type { EventMember, EventResult, EventView } from "../../api/answers.generated";
import { t } from "../../i18n/phrases";
import { Names } from "./Members";
import { figure, Ranks } from "./Ranks";

function earned(result?: EventResult): string {
  if (!result) return "–";
  const { counts, corrected, points } = result;
  if (corrected) return `${figure(points)}*`;
  return counts ? figure(points) : t.events.byBot();
}

const roundColumn = (n: number) => ({
  heading: t.events.roundShort({ n }),
  label: t.events.round({ n }),
  cell: ({ results }: EventMember) => earned(results.find(({ round }) => round === n)),
});

/** The members, and once a game has counted, their ranks. A projector has them in `columns`, with totals only. */
export function Standings({ event, columns }: { event: EventView; columns?: number }) {
  const { you, club } = event;
  // A club enters all its members, of whom only some may come.
  const members = event.members.filter(({ resting, removable }) => !(club && resting && removable));
  const ranked = members.some(({ results }) => results.length > 0);
  const rounds = columns ? [] : event.rounds.map((_, index) => roundColumn(index + 1));
  const figures = [{ heading: t.events.vp(), cell: ({ vp }: EventMember) => vp }, ...rounds];
  const rows = Math.ceil(members.length / (columns || 1));
  return (
    <section>
      <h2 class="ruled">{ranked ? t.events.standings() : t.events.members({ n: members.length })}</h2>
      {ranked ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="event-standings" tabIndex={0}>
          {Array.from({ length: columns || 1 }, (_, at) => (
            <Ranks key={at} members={members.slice(at * rows, (at + 1) * rows)} you={you} columns={figures} />
          ))}
        </div>
      ) : (
        <Names members={members} you={you} />
      )}
      {event.rounds.at(-1)?.seating === "final" && <p class="footnote">{t.events.finalDecides()}</p>}
      {columns === undefined && members.some(({ results }) => results.some(({ corrected }) => corrected)) && (
        <p class="footnote">{t.events.correctedMark()}</p>
      )}
      {columns === undefined && <p class="footnote">{t.events.scoring()}</p>}
    </section>
  );
}
