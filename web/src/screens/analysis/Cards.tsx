/** Saying what was turned up: a contract drawn, or a whole row. */
import { useState } from "preact/hooks";
import type { LineEnd } from "../../api/lines";
import { ContractCard, ContractSlip } from "../../art";
import { CONTRACTS } from "../../components";
import { t } from "../../i18n/phrases";
import { explainText } from "../../parts/explain/explain";
import { TaskButton } from "../../ui/controls";
import { attempt } from "../../ui/load";
import { Sheet } from "../../ui/Sheet";

interface CardsProps {
  end: LineEnd;
  onName(cards: Record<string, string>): Promise<unknown>;
}

const pointsOf = (contract: string) => CONTRACTS[contract]?.reward.vp ?? 0;

function CardSheet({ end: { turned_up, unseen }, onName, onClose }: CardsProps & { onClose(): void }) {
  const fields = Object.keys(turned_up);
  const [row, setRow] = useState(Object.values(turned_up));
  const [slot, setSlot] = useState(0);
  const finish = (cards: string[]) =>
    onName(Object.fromEntries(fields.map((field, at) => [field, cards[at] ?? ""]))).then(onClose);
  function pick(contract: string): void {
    const next = row.map((held, at) =>
      at === slot ? contract : held === contract ? (row[slot] ?? held) : held,
    );
    setRow(next);
    setSlot((slot + 1) % row.length);
    if (row.length === 1) void attempt(finish(next));
  }
  return (
    <Sheet title={t.analysis.whichCards({ n: row.length })} shape="wide" onClose={onClose}>
      {row.length > 1 && (
        <div class="cards-row">
          {row.map((contract, at) => (
            <button
              key={at}
              type="button"
              aria-pressed={at === slot}
              aria-label={`${at + 1}. ${explainText(contract)}`}
              onClick={() => setSlot(at)}
            >
              <ContractCard id={contract} />
            </button>
          ))}
          <TaskButton task={() => finish(row)}>{t.analysis.useCards()}</TaskButton>
        </div>
      )}
      <p class="footnote">{row.length > 1 ? t.analysis.pickInOrder() : t.analysis.pickCard()}</p>
      <div class="cards-unseen">
        {unseen
          .toSorted((a, b) => pointsOf(a) - pointsOf(b))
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
    </Sheet>
  );
}

export function TurnedUp(props: CardsProps) {
  const [open, setOpen] = useState(false);
  const n = Object.keys(props.end.turned_up).length;
  return (
    <section class="aside-card paper analysis-turned-up">
      <p>{t.analysis.turnedUp({ n })}</p>
      <button type="button" class="ghost" onClick={() => setOpen(true)}>
        {t.analysis.otherCards({ n })}
      </button>
      {open && <CardSheet {...props} onClose={() => setOpen(false)} />}
    </section>
  );
}
