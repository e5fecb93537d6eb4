import type { EventView } from "../../api/answers.generated";
import { settings } from "../../browser/settings";
import { words } from "./words";

const figure = (n: number) => n.toLocaleString(settings.language.value);

/** The members, and once a game has counted, their ranks. */
export function Standings({ event }: { event: EventView }) {
  const { members, rounds, you, closed } = event;
  const ranked = members.some(({ results }) => results.length > 0);
  const numbers = rounds.map((_, index) => index + 1);
  return (
    <section>
      <h2 class="ruled">{ranked ? words.standings() : words.members({ n: members.length })}</h2>
      {ranked ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="event-standings" tabIndex={0}>
          <table>
            <thead>
              <tr>
                <th scope="col">{words.rank()}</th>
                <th scope="col">{words.name()}</th>
                <th scope="col">{words.points()}</th>
                <th scope="col">{words.vp()}</th>
                {numbers.map((n) => (
                  <th key={n} scope="col" aria-label={words.round({ n })}>
                    {words.roundShort({ n })}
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
                        {result ? (result.counts ? figure(result.points) : words.byBot()) : "–"}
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
              <bdi>{name}</bdi> {resting && !closed && <small>{words.resting()}</small>}
            </li>
          ))}
        </ul>
      )}
      <p class="footnote">{words.scoring()}</p>
    </section>
  );
}
