import "./final.css";
import type { ComponentChildren } from "preact";
import type { PlayerMat, Position, Score } from "../../api/answers.generated";
import { Completed, GoalCard, Icon, numeral, Points } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { COMPONENTS } from "../../components";
import { listText } from "../../i18n/formats";
import { botName, characterName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Described } from "../../ui/controls";
import { TimesRow } from "../clock/Clocks";
import { useSeatName, useSitter } from "../sitters";

export const PARTS: [Exclude<keyof Score, "total">, () => ComponentChildren][] = [
  ["track", () => <Icon name="vp" />],
  ["goals", () => <Icon name="goal" />],
  ["beijing", () => <Icon name="at-beijing" />],
  ["goods", () => <Icon name="good" />],
  ["contracts", () => <Completed />],
  ["coins", () => <Icon name="coin" />],
];

export function partLine(part: (typeof PARTS)[number][0]): string {
  const { coins_per_vp: coins, goods_per_vp: goods, most_contracts_vp: vp } = COMPONENTS.final_scoring;
  const values = { coins, goods, vp, points: COMPONENTS.beijing_vp.join(", ") };
  const line: (numbers: typeof values) => string = t.scorePartLines[part];
  return line(values);
}

export function useVerdict({ winners }: Position): string {
  const names = winners.map(useSeatName()).map((name) => `\u2068${name}\u2069`);
  return !names.length ? t.final.provisional() : t.final.wins({ who: listText(names), n: names.length });
}

function Heading({ seat, character }: { seat: number; character: string | null }) {
  const { bot } = useSitter(seat);
  return (
    <>
      <Portrait character={character} seat={seat} />
      <bdi>{useSeatName()(seat)}</bdi>
      <i>{bot ? botName(bot) : characterName(character ?? "")}</i>
    </>
  );
}

/** Where the goals' points come from: each card, grey unless it was met, and the places reached. */
function GoalPoints({ goals, posts }: Pick<PlayerMat, "goals" | "posts">) {
  const n = new Set(goals.flatMap(({ reached }) => reached)).size;
  return (
    <>
      {goals.map(({ id, reached }) => (
        <span key={id} class="final-goal" data-met={reached.length === 2} data-explain={id}>
          <GoalCard id={id} posts={posts} />
        </span>
      ))}
      <small class="final-places" data-explain="goals">
        {t.final.places({ n })} <Points n={COMPONENTS.goal_places_vp[n] ?? 0} />
      </small>
    </>
  );
}

/** The score of a finished game, part by part, best player first. */
export function FinalScore({ position: { players, winners } }: { position: Position }) {
  const wins = ({ seat }: PlayerMat) => Number(winners.includes(seat));
  const ranked = players.toSorted((a, b) => b.score.total - a.score.total || wins(b) - wins(a));
  const look = (seat: number) => `s${seat} ${winners.includes(seat) ? "final-winner" : ""}`;
  const tied = ranked[0]?.score.total === ranked[1]?.score.total;
  return (
    <>
      <table class="final-score">
        <thead>
          <tr>
            <td />
            {ranked.map(({ seat, character }) => (
              <th key={seat} scope="col" class={look(seat)}>
                <Heading seat={seat} character={character} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {PARTS.map(([part, icon], index) => (
            <tr key={part} style={{ "--order": index }}>
              <th scope="row">
                <span>
                  {icon()} <Described name={t.scoreParts[part]()} line={partLine(part)} />
                </span>
              </th>
              {ranked.map(({ seat, score, goals, posts }) => (
                <td key={seat} class={look(seat)}>
                  <span>
                    <b>
                      {score[part] ? numeral(score[part]) : part === "goals" && !goals.length ? "?" : "–"}
                    </b>
                    {part === "goals" && goals.length > 0 && <GoalPoints goals={goals} posts={posts} />}
                  </span>
                </td>
              ))}
            </tr>
          ))}
          <tr class="final-total" style={{ "--order": PARTS.length }}>
            <th scope="row">{t.final.total()}</th>
            {ranked.map(({ seat, score }) => (
              <td key={seat} class={look(seat)}>
                <span>
                  <Points n={score.total} big />
                </span>
              </td>
            ))}
          </tr>
          <TimesRow seats={ranked.map(({ seat }) => seat)} />
        </tbody>
      </table>
      {!winners.length && <p class="footnote">{t.final.provisionalLine()}</p>}
      {tied && <p class="footnote">{t.final.tie()}</p>}
    </>
  );
}
