import type { EventView } from "../../api/answers.generated";
import { locale } from "../../i18n/formats";
import { t } from "../../i18n/phrases";

const figure = (n: number) => n.toLocaleString(locale());

/** The members, and once a game has counted, their ranks. */
export function Standings({ event }: { event: EventView }) {
  const { members, rounds, you, closed } = event;
  const ranked = members.some(({ results }) => results.length > 0);
  const numbers = rounds.map((_, index) => index + 1);
  return (
    <section>
      <h2 class="ruled">{ranked ? t.events.standings() : t.events.members({ n: members.length })}</h2>
      {ranked ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="event-standings" tabIndex={0}>
          <table>
            <thead>
              <tr>
                <th scope="col">{t.events.rank()}</th>
                <th scope="col">{t.events.name()}</th>
                <th scope="col">{t.events.points()}</th>
                <th scope="col">{t.events.vp()}</th>
                {numbers.map((n) => (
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
                  {numbers.map((n) => {
                    const result = results.find(({ round }) => round === n);
                    return (
                      <td key={n}>
                        {result ? (result.counts ? figure(result.points) : t.events.byBot()) : "–"}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ) : (
        <ul class="event-names">
          {members.map(({ number, name, resting }) => (
            <li key={number} class={number === you ? "event-own" : ""}>
              <bdi>{name}</bdi> {resting && !closed && <small>{t.events.resting()}</small>}
            </li>
          ))}
        </ul>
      )}
      <p class="footnote">{t.events.scoring()}</p>
    </section>
  );
}
