/** Losses by kind of decision and by round, and results by character and by number of players. */

import type { ComponentChildren } from "preact";
import type { Progress, Results } from "../../api/answers.generated";
import { Portrait } from "../../art/portraits/Portrait";
import { numberText } from "../../i18n/formats";
import { characterName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { roundName } from "../../parts/log/Log";

function Bars({ title, bars }: { title: string; bars: { name: string; amount: number }[] }) {
  const most = Math.max(...bars.map(({ amount }) => amount)) || 1;
  return (
    <section>
      <h2 class="ruled">{title}</h2>
      <ul class="progress-bars">
        {bars.map(({ name, amount }) => (
          <li key={name}>
            {name}
            <span style={{ "--share": amount / most }} />
            <b>{numberText(amount)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface BreakdownProps {
  title: string;
  rows: Results[];
  fewest: number;
  children(name: string): ComponentChildren;
}

const Table = ({ title, rows, fewest, children }: BreakdownProps) => (
  <section>
    <h2 class="ruled">{title}</h2>
    <table class="progress-table">
      <thead>
        <tr>
          <td />
          <th scope="col">{t.progress.wins()}</th>
          <th scope="col">{t.progress.score()}</th>
          <th scope="col">{t.progress.loss()}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, games, wins, score, loss }) => (
          <tr key={name} data-few={games < fewest}>
            <th scope="row">
              <span>{children(name)}</span>
            </th>
            <td>{t.progress.outOf({ wins, n: games })}</td>
            <td>{Math.round(score)}</td>
            <td>{numberText(loss)}</td>
          </tr>
        ))}
      </tbody>
    </table>
    {rows.some(({ games }) => games < fewest) && <p class="footnote">{t.progress.few({ n: fewest })}</p>}
  </section>
);

export function Breakdown({ progress }: { progress: Progress }) {
  const { characters, player_counts, rounds, recent_games, fewest_games: fewest } = progress;
  if (!recent_games) return null;
  return (
    <>
      <div class="progress-pair">
        <Bars
          title={t.progress.byKind()}
          bars={progress.kinds.map(({ kind, points }) => ({ name: t.lossKinds[kind](), amount: points }))}
        />
        <Bars
          title={t.progress.byRound()}
          bars={rounds.map(({ round, loss }) => ({ name: roundName(round), amount: loss }))}
        />
        <p class="footnote">{t.progress.recent({ n: recent_games })}</p>
      </div>
      <div class="progress-pair">
        <Table title={t.progress.byCharacter()} rows={characters} fewest={fewest}>
          {(character) => (
            <>
              <Portrait character={character} /> {characterName(character)}
            </>
          )}
        </Table>
        <Table title={t.progress.byPlayers()} rows={player_counts} fewest={fewest}>
          {(n) => t.progress.players({ n: Number(n) })}
        </Table>
      </div>
    </>
  );
}
