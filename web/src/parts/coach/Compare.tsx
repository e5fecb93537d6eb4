/** Two turns side by side: their plans, and why they differ. */

import { useState } from "preact/hooks";
import type { Comparison, HintedLine, Position } from "../../api/answers.generated";
import { t } from "../../i18n/phrases";
import { Picker } from "../../ui/controls";
import { errorText } from "../../ui/errors";
import { useLoad } from "../../ui/load";
import { Sheet } from "../../ui/Sheet";
import { useSeatName } from "../sitters";
import { lossPoints } from "./figures";
import { Prospects } from "./Prospects";
import { RouteLine, RouteSketch } from "./Route";
import { ideasOf, reasonText } from "./reasons";
import { Behind, Figures, moverOf, TurnText } from "./TurnList";

type Pair = [number, number];

interface CompareProps {
  /** Best first. */
  turns: HintedLine[];
  position: Position;
  /** The rank of the turn that is set against the best at first. */
  first: number;
  /** Compares any two. Without it, one of the two is always the best. */
  ask?(turn: number, other: number): Promise<Comparison>;
  tagOf?(rank: number): string | undefined;
  onClose(): void;
}

function verdictText({ lead, margin, is_close }: Comparison, [left, right]: Pair): string {
  const points = Math.abs(lead);
  if (is_close) return t.plans.level();
  return t.plans.leads({
    rank: 1 + (lead > 0 ? right : left),
    n: lossPoints(points, margin),
    margin: Math.ceil(margin),
  });
}

export function Compare({ turns, position, first, ask, tagOf, onClose }: CompareProps) {
  const name = useSeatName();
  const [pair, setPair] = useState<Pair>([0, first || 1]);
  const [left, right] = pair;
  // Each turn comes with its comparison to the best.
  const asked = useLoad(async () => ({ pair, answer: left ? await ask?.(right, left) : null }), pair);
  const comparison = left ? asked.value?.pair === pair && asked.value.answer : turns[right]?.comparison;
  const pick = (side: number, rank: number) =>
    setPair(pair.includes(rank) ? [right, left] : side ? [left, rank] : [rank, right]);

  function column(rank: number, side: number) {
    const turn = turns[rank] as HintedLine;
    const among = [...turns.keys()].filter((each) => ask || each > 0 === side > 0);
    const reasons = comparison ? ideasOf(side ? comparison.reasons : comparison.drawbacks) : [];
    return (
      <section key={side}>
        {turns.length > 2 ? (
          <Picker
            label={side ? t.plans.right() : t.plans.left()}
            among={among}
            value={rank}
            onPick={(each) => pick(side, each)}
          >
            {(each) => each + 1}
          </Picker>
        ) : (
          <h3 class="ruled">{t.plans.turn({ rank: rank + 1 })}</h3>
        )}
        <p class="compare-turn">
          <Behind turn={turn} />
          <span class="turn-text">
            {tagOf?.(rank) && <em class="turn-tag">{tagOf(rank)}</em>}
            <TurnText turn={turn} position={position} /> <Figures turn={turn} />
          </span>
        </p>
        <div>
          <h3 class="ruled">{t.plans.advantages()}</h3>
          <ul class="compare-reasons">
            {reasons.map((reason, at) => (
              <li key={at}>{reasonText(reason, name)}</li>
            ))}
            {comparison && !reasons.length && <li>{t.plans.nothing()}</li>}
          </ul>
        </div>
        {turn.plan && <RouteSketch plan={turn.plan} player={moverOf(position)} />}
        {turn.plan && <RouteLine plan={turn.plan} />}
        {turn.plan && <Prospects plan={turn.plan} />}
      </section>
    );
  }
  return (
    <Sheet title={t.plans.comparison()} shape="wide" onClose={onClose}>
      <p class="compare-verdict" role="status">
        {comparison
          ? verdictText(comparison, pair)
          : asked.error
            ? errorText(asked.error)
            : t.plans.explaining()}
      </p>
      <div class="compare">{pair.map(column)}</div>
    </Sheet>
  );
}
