/** Losses by kind of decision and by round, and results by character and by number of players. */
import type { ComponentChildren } from "preact";
import type { Progress, Results } from "../../api/improving";
import { Portrait } from "../../art/portraits/Portrait";
import { characterName } from "../../i18n/names";
import { figure } from "../../parts/coach/figures";
import { roundName } from "../../parts/log/Log";
import { kinds, words } from "./words";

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
            <b>{figure(amount)}</b>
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
          <th scope="col">{words.wins()}</th>
          <th scope="col">{words.score()}</th>
          <th scope="col">{words.loss()}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, games, wins, score, loss }) => (
          <tr key={name} data-few={games < fewest}>
            <th scope="row">
              <span>{children(name)}</span>
            </th>
            <td>{words.outOf({ wins, n: games })}</td>
            <td>{Math.round(score)}</td>
            <td>{figure(loss)}</td>
          </tr>
        ))}
      </tbody>
    </table>
    {rows.some(({ games }) => games < fewest) && <p class="footnote">{words.few({ n: fewest })}</p>}
  </section>
);

export function Breakdown({ progress }: { progress: Progress }) {
  const { characters, player_counts, rounds, recent_games, fewest_games: fewest } = progress;
  if (!recent_games) return null;
  return (
    <>
      <div class="progress-pair">
        <Bars
          title={words.byKind()}
          bars={progress.kinds.map(({ kind, points }) => ({ name: kinds[kind](), amount: points }))}
        />
        <Bars
          title={words.byRound()}
          bars={rounds.map(({ round, loss }) => ({ name: roundName(round), amount: loss }))}
        />
        <p class="footnote">{words.recent({ n: recent_games })}</p>
      </div>
      <div class="progress-pair">
        <Table title={words.byCharacter()} rows={characters} fewest={fewest}>
          {(character) => (
            <>
              <Portrait character={character} /> {characterName(character)}
            </>
          )}
        </Table>
        <Table title={words.byPlayers()} rows={player_counts} fewest={fewest}>
          {(n) => words.players({ n })}
        </Table>
      </div>
    </>
  );
}
