/** The list of puzzles: one's own mistakes, the collection, and its themes. */
import "./puzzles.css";
import { useEffect } from "preact/hooks";
import type { Shelf, Theme } from "../../api/answers.generated";
import { myShelves } from "../../api/improving";
import { Icon } from "../../art";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { Described } from "../../ui/controls";
import { Loading, Screen } from "../../ui/Screen";
import { Reviewing, useCaughtUp } from "../progress/backlog";
import { forgetPassed, whenText } from "./onward";

const ICONS: Record<Theme, string> = {
  travel: "figure",
  cards: "income",
  tolls: "camel",
  timing: "move",
  blocking: "post",
  contracts: "contract",
  dice: "black_die",
  last_round: "vp",
};

const Tally = ({ shelf: { solved, total, due } }: { shelf: Shelf }) => (
  <span class="puzzle-tally" style={{ "--solved": solved / (total || 1) }}>
    {t.puzzles.solved({ n: solved, total })}
    {due > 0 && <b>{t.puzzles.due({ n: due })}</b>}
  </span>
);

function Large({ shelf, look, source, line }: { shelf: Shelf; look: string; source: string; line: string }) {
  const { name, total, next, returns } = shelf;
  return (
    <section class={`cloth-card ${look}`} data-shelf={name}>
      <h2 class="cloth-answer">{t.shelves[name]()}</h2>
      <p>
        <i>{source}.</i> {line}
      </p>
      {total > 0 && <Tally shelf={shelf} />}
      {next ? (
        <a class="primary" href={links.puzzle(name, next)}>
          {shelf.new === total ? t.puzzles.start() : t.puzzles.goOn()}
        </a>
      ) : (
        total > 0 && (
          <p>{returns ? t.puzzles.nextReturns({ when: whenText(returns) }) : t.puzzles.noneLeft()}</p>
        )
      )}
    </section>
  );
}

export function Shelves() {
  const { value, error } = useCaughtUp(() => myShelves());
  useEffect(forgetPassed, []);
  if (!value) return <Loading error={error} text={t.progress.loading()} />;
  const [mistakes, all, ...byTheme] = value.shelves as [Shelf, Shelf, ...(Shelf & { name: Theme })[]];
  return (
    <Screen title={t.puzzles.title()}>
      <Reviewing backlog={value} />
      <div class="progress-findings">
        <Large
          shelf={mistakes}
          look="cloth-madder"
          source={t.puzzles.fromGames()}
          line={mistakes.total ? t.puzzles.mistakesLine() : t.puzzles.noMistakes()}
        />
        <Large shelf={all} look="cloth-lapis" source={t.puzzles.fromBots()} line={t.puzzles.allLine()} />
      </div>
      <h2 class="ruled">{t.puzzles.byTheme()}</h2>
      <ul class="puzzle-themes">
        {byTheme.map((shelf) => (
          <li key={shelf.name}>
            <a href={links.shelf(shelf.name)} data-shelf={shelf.name}>
              <Icon name={ICONS[shelf.name]} />
              <Described name={t.shelves[shelf.name]()} line={t.themes[shelf.name]()} />
              <Tally shelf={shelf} />
            </a>
          </li>
        ))}
      </ul>
      <p class="footnote">
        {t.puzzles.method()} <a href={links.progress}>{t.progress.title()}</a>
      </p>
    </Screen>
  );
}
