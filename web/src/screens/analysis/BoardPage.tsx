/** Know this board: what things are worth now, and the characters and city cards in the coach's order. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { KnownBoard } from "../../api/answers.generated";
import { knownBoard, worthsAt } from "../../api/lines";
import { CityCard, Icon } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { pause } from "../../browser/pause";
import { numberText } from "../../i18n/formats";
import { bagText, characterName, placeName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { roundedWorth, wholePoints } from "../../parts/coach/figures";
import { reasonText } from "../../parts/coach/reasons";
import { explain } from "../../parts/explain/explain";
import { isBreak } from "../../parts/log/line";
import { useSeatName } from "../../parts/sitters";
import { Picker } from "../../ui/controls";
import { errorText } from "../../ui/errors";
import { useLoad } from "../../ui/load";
import { dealAt, type Node, pathTo, recordAt } from "./tree";

const SETTLE_MS = 300;
const TOPICS = ["worths", "characters", "cards"] as const;

/** A board is ranked once, however often its page is opened. */
let ranked: { deal: string; board: KnownBoard } | undefined;

interface AskedProps<Answer> {
  ask(): Promise<Answer>;
  children(answer: Answer): ComponentChildren;
}

/** It asks once the board has come to rest. Its `key` is the question. */
function Asked<Answer>({ ask, children }: AskedProps<Answer>) {
  const [tries, setTries] = useState(1);
  const { value, error } = useLoad(async (signal) => {
    await pause(SETTLE_MS);
    return signal.aborted ? undefined : ask();
  }, tries);
  if (value) return <>{children(value)}</>;
  return error ? (
    <p role="alert" class="coach-idle">
      {errorText(error)}
      <button type="button" class="ghost" onClick={() => setTries(tries + 1)}>
        {t.review.retry()}
      </button>
    </p>
  ) : (
    <p class="coach-idle footnote">{t.analysis.thinking()}</p>
  );
}

const worthOf = (n: number) => (n ? t.knowing.about({ n, points: numberText(n) }) : t.knowing.little());

function Worths({ start }: { start: Node }) {
  const name = useSeatName();
  return (
    <Asked key={start.id} ask={() => worthsAt(recordAt(start))}>
      {({ seat, worths }) =>
        seat ? (
          <>
            <p>{t.knowing.worthsLine({ who: <bdi>{name(seat)}</bdi> })}</p>
            <ul class="known-worths">
              {worths.map(({ item, points }) => (
                <li key={item}>
                  <Icon name={item} /> <span>{bagText({ [item]: 1 })}</span>
                  <b>{worthOf(roundedWorth(points, item))}</b>
                </li>
              ))}
            </ul>
            {!worths.some(({ item }) => item === "black_die") && <p>{t.knowing.noBlackDie()}</p>}
            <p class="coach-method">{t.knowing.worthsMethod()}</p>
          </>
        ) : (
          <p class="coach-idle footnote">{t.knowing.noTurn()}</p>
        )
      }
    </Asked>
  );
}

function Characters({ board: { characters } }: { board: KnownBoard }) {
  const name = useSeatName();
  if (!characters.length) return <p class="coach-idle footnote">{t.knowing.noCharacters()}</p>;
  return (
    <>
      <ol class="known-list">
        {characters.map(({ character, score, reasons }) => (
          <li key={character}>
            <Portrait character={character} />
            <h3>
              {characterName(character)} <small>{t.analysis.points({ n: wholePoints(score) })}</small>
            </h3>
            <p>{reasons.map((reason) => reasonText(reason, name)).join(" ")}</p>
          </li>
        ))}
      </ol>
      <p class="coach-method">{t.knowing.charactersMethod()}</p>
    </>
  );
}

function usageText({ visitors, uses }: KnownBoard["cards"][number], games: number): string {
  if (!visitors) return t.knowing.unvisited({ games });
  return uses ? t.knowing.used({ visitors, games, n: uses }) : t.knowing.unused({ visitors, games });
}

const Cards = ({ board: { cards, games } }: { board: KnownBoard }) => (
  <>
    <ol class="known-list">
      {cards.map((each) => (
        <li key={each.card}>
          <CityCard id={each.card} />
          <h3>
            {placeName(each.place)} <small>{worthOf(each.points)}</small>
          </h3>
          <p>
            {explain(each.card)
              ?.lines.filter((line) => line !== t.tips.times())
              .join(" ")}{" "}
            {t.knowing.distance({ n: each.steps, bag: bagText(each.cost) })} <i>{usageText(each, games)}</i>
          </p>
        </li>
      ))}
    </ol>
    <p class="coach-method">{t.knowing.cardsMethod()}</p>
  </>
);

export function BoardPage({ root, node }: { root: Node; node: Node }) {
  const [topic, setTopic] = useState<(typeof TOPICS)[number]>(node.position.round ? "worths" : "characters");
  const deal = dealAt(root);
  async function rank() {
    if (ranked?.deal !== deal) ranked = { deal, board: await knownBoard(deal) };
    return ranked.board;
  }
  return (
    <div class="coach known">
      <Picker label={t.knowing.title()} among={TOPICS} value={topic} onPick={setTopic}>
        {(each) => t.knowingTopics[each]()}
      </Picker>
      {topic === "worths" ? (
        <Worths start={pathTo(node).findLast(isBreak) ?? root} />
      ) : (
        <Asked key={deal} ask={rank}>
          {(board) => (topic === "cards" ? <Cards board={board} /> : <Characters board={board} />)}
        </Asked>
      )}
    </div>
  );
}
