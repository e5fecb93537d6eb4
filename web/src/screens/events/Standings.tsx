import type { EventMember, EventResult, EventView } from "../../api/answers.generated";
import { locale } from "../../i18n/formats";
import { t } from "../../i18n/phrases";
import { Names } from "./Members";

export const figure = (n: number) => n.toLocaleString(locale());

function earned({ counts, corrected, points }: EventResult): string {
  if (corrected) return `${figure(points)}*`;
  return counts ? figure(points) : t.events.byBot();
}

interface RanksProps {
  members: EventMember[];
  you: number | null;
  /** The numbers of those that get a column. */
  rounds: number[];
}

const Ranks = ({ members, you, rounds }: RanksProps) => (
  <table>
    <thead>
      <tr>
        <th scope="col">{t.events.rank()}</th>
        <th scope="col">{t.events.name()}</th>
        <th scope="col">{t.events.points()}</th>
        <th scope="col">{t.events.vp()}</th>
        {rounds.map((n) => (
          <th key={n} scope="col" aria-label={t.events.round({ n })}>
            {t.events.roundShort({ n })}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {members.map(({ number, name, rank, points, vp, results }) => (
        <tr key={number} class={number === you ? "event-own" : ""}>
          <td>{rank}</td>
          <th scope="row">
            <bdi>{name}</bdi>
          </th>
          <td>
            <b>{figure(points)}</b>
          </td>
          <td>{vp}</td>
          {rounds.map((n) => {
            const result = results.find(({ round }) => round === n);
            return <td key={n}>{result ? earned(result) : "–"}</td>;
          })}
        </tr>
      ))}
    </tbody>
  </table>
);

/** The members, and once a game has counted, their ranks. A projector has them in `columns`, with totals only. */
export function Standings({ event, columns }: { event: EventView; columns?: number }) {
  const { you, club } = event;
  // A club enters all its members, of whom only some may come.
  const members = event.members.filter(({ resting, removable }) => !(club && resting && removable));
  const ranked = members.some(({ results }) => results.length > 0);
  const rounds = columns ? [] : event.rounds.map((_, index) => index + 1);
  const rows = Math.ceil(members.length / (columns || 1));
  return (
    <section>
      <h2 class="ruled">{ranked ? t.events.standings() : t.events.members({ n: members.length })}</h2>
      {ranked ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="event-standings" tabIndex={0}>
          {Array.from({ length: columns || 1 }, (_, at) => (
            <Ranks key={at} members={members.slice(at * rows, (at + 1) * rows)} you={you} rounds={rounds} />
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
