/** Saying what a move turned up: a contract drawn, or a whole row. */

import { useState } from "preact/hooks";
import type { LineEnd } from "../../api/answers.generated";
import { ContractCard, ContractSlip, Points } from "../../art";
import { Guesses } from "../../art/guesses";
import { CONTRACTS } from "../../components";
import { t } from "../../i18n/phrases";
import { explainText } from "../../parts/explain/explain";
import { useSeatName } from "../../parts/sitters";
import { TaskButton } from "../../ui/controls";
import { errorText } from "../../ui/errors";
import { attempt, useLoad } from "../../ui/load";
import { Sheet } from "../../ui/Sheet";
import type { Mover } from "./mover";
import { guessesAt, type Node } from "./tree";

interface CardsProps {
  node: Node;
  mover: Mover;
  onClose(): void;
}

const pointsOf = (contract: string) => CONTRACTS[contract]?.reward.vp ?? 0;

function CardPicker({ node, mover, onClose, end }: CardsProps & { end: LineEnd }) {
  const name = useSeatName();
  const [turnedUp, guesses] = [Object.entries(end.turned_up), guessesAt(node)];
  // A guess starts as a gap, so that nobody takes it for the card on their table.
  const [row, setRow] = useState(turnedUp.map(([, card]) => (guesses.includes(card) ? null : card)));
  const [slot, setSlot] = useState(Math.max(0, row.indexOf(null)));
  const [points, setPoints] = useState<number>();
  const [isBusy, setBusy] = useState(false);
  const offered = [...new Set([...end.unseen, ...(mover.namesInPlace(node) ? guesses : [])])].sort(
    (a, b) => pointsOf(a) - pointsOf(b),
  );

  function labelOf(at: number): string {
    const [field = "", card] = turnedUp[at] ?? [];
    if (field.startsWith("piles")) return t.recording.rowPlace({ n: at + 1 });
    const draw = node.events.find((happening) => happening.type === "draw" && happening.contract === card);
    return draw?.type === "draw" ? t.recording.drawnBy({ who: name(draw.seat) }) : t.recording.refill();
  }
  async function finish(cards: (string | null)[]): Promise<void> {
    const named = turnedUp.flatMap(([field], at) => (cards[at] ? [[field, cards[at]]] : []));
    setBusy(true);
    await mover.name(node, Object.fromEntries(named)).finally(() => setBusy(false));
    onClose();
  }
  function pick(contract: string): void {
    if (isBusy) return;
    const next = row.map((held, at) =>
      at === slot ? contract : held === contract ? (row[slot] ?? null) : held,
    );
    const gap = next.indexOf(null);
    setRow(next);
    setSlot(gap < 0 ? (slot + 1) % row.length : gap);
    setPoints(undefined);
    if (gap < 0 && (row.length === 1 || row.includes(null))) void attempt(finish(next));
  }
  return (
    <Guesses.Provider value={[]}>
      <div class="cards-head">
        {row.length > 1 && (
          <div class="cards-row">
            {row.map((contract, at) => (
              <button
                key={at}
                type="button"
                data-field={turnedUp[at]?.[0]}
                aria-pressed={at === slot}
                aria-label={`${labelOf(at)}. ${contract ? explainText(contract) : t.recording.unnamed()}`}
                onClick={() => setSlot(at)}
              >
                {contract ? <ContractCard id={contract} /> : "?"}
              </button>
            ))}
          </div>
        )}
        <p class="cards-asks">
          <b aria-live="polite">{labelOf(slot)}</b>
          {row.length > 1 && (
            <TaskButton class="ghost" disabled={!row.some(Boolean)} task={() => finish(row)}>
              {t.analysis.useCards()}
            </TaskButton>
          )}
        </p>
        <p class="cards-points">
          {[...new Set(offered.map(pointsOf))].map((n) => (
            <button
              key={n}
              type="button"
              aria-pressed={n === points}
              aria-label={t.recording.withPoints({ n })}
              onClick={() => setPoints(n === points ? undefined : n)}
            >
              <Points n={n} />
            </button>
          ))}
        </p>
      </div>
      <div class="cards-unseen" aria-busy={isBusy}>
        {offered
          .filter((contract) => (points ?? pointsOf(contract)) === pointsOf(contract))
          .map((contract) => (
            <button
              key={contract}
              type="button"
              data-contract={contract}
              aria-pressed={row.includes(contract)}
              aria-label={explainText(contract)}
              onClick={() => pick(contract)}
            >
              <ContractSlip id={contract} />
            </button>
          ))}
      </div>
    </Guesses.Provider>
  );
}

export function CardSheet(props: CardsProps) {
  const { value: end, error } = useLoad(() => props.mover.load(props.node));
  const n = end ? Object.keys(end.turned_up).length : (props.node.cards?.length ?? 1);
  return (
    <Sheet title={t.analysis.whichCards({ n })} shape="wide" onClose={props.onClose}>
      {end ? <CardPicker {...props} end={end} /> : error ? <p role="alert">{errorText(error)}</p> : null}
    </Sheet>
  );
}
