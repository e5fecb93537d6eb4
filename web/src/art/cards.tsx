/** The faces of the city cards, tiles and contracts, drawn from the component data. */
import "./cards.css";
import type { ComponentChildren } from "preact";
import type { CityCard as Card, CardTrade } from "../api/answers.generated";
import { type Bag as Amounts, COMPONENTS, CONTRACTS } from "../components";
import { t } from "../i18n/phrases";
import { GuessMark } from "./guesses";
import { Arrow, Bag, Completed, Icon, Item, itemsOf } from "./icons";
import { Face, Socket } from "./pieces";

/** Cards with many trades print one line that sums them up. */
const SUMMARIES: Record<string, CardTrade & { bothWays?: boolean }> = {
  K28: { pay: { vp: 1 }, get: { coin: 3 }, bothWays: true },
  K29: { pay: { coin: 2 }, get: { good: 1 } },
  K30: { pay: { two_goods: 1 }, get: { move: 1 } },
  K31: { pay: { good: 1 }, get: { camel: 2 }, bothWays: true },
};

/** Runs of die values that give the same reward. */
function bands(rewards: Amounts[]) {
  const runs: { from: number; to: number; reward: Amounts }[] = [];
  rewards.forEach((reward, index) => {
    const last = runs.at(-1);
    if (last && JSON.stringify(last.reward) === JSON.stringify(reward)) last.to = index + 1;
    else runs.push({ from: index + 1, to: index + 1, reward });
  });
  return runs;
}

function CardLines({ id, card }: { id: string; card: Card }) {
  if (card.by_die) {
    const runs = bands(card.by_die);
    if (runs.length > 2) return <Bag bag={card.by_die[0] ?? {}} />;
    return runs.map(({ from, to, reward }) => (
      <span key={from}>
        <span class="values">
          <Face value={from} />
          {to > from && "–"}
          {to > from && <Face value={to} />}
        </span>
        <Bag bag={reward} ones />
      </span>
    ));
  }
  if (card.per) {
    return (
      <span>
        <Bag bag={card.get ?? {}} />
        <i>{t.printed.per()}</i>
        {card.per === "post" ? <Icon name="post" class="plain" /> : <Completed />}
      </span>
    );
  }
  const summary = SUMMARIES[id];
  return (summary ? [summary] : (card.trades ?? [])).map(({ pay, get }, index) => (
    <span key={JSON.stringify(pay)}>
      {index > 0 && <i>{t.printed.or()}</i>}
      <Bag bag={pay} />
      {summary?.bothWays ? <Icon name="both" /> : <Arrow />}
      <Bag bag={get} />
    </span>
  ));
}

/** A "×" follows the socket when the die says how many times. `children` is the die on the card. */
export function CityCard({ id, children }: { id: string; children?: ComponentChildren }) {
  const card = COMPONENTS.cards[id] ?? {};
  const banded = card.by_die !== undefined && bands(card.by_die).length <= 2;
  const trades = SUMMARIES[id] ? [] : (card.trades ?? []);
  const icons = trades.flatMap(({ pay, get }) => [...itemsOf(pay), ...itemsOf(get)]);
  const tight = banded || icons.length + icons.filter(([kind, n]) => kind !== "vp" && n > 1).length / 2 > 3.5;
  return (
    <span class={`citycard ${tight ? "tight" : ""} ${banded ? "" : "times"}`}>
      <span class="citycard-tab">{children || <Socket />}</span>
      <span class="citycard-text">
        <CardLines id={id} card={card} />
      </span>
    </span>
  );
}

export const IncomeTile = ({ id }: { id: string }) => (
  <span class="income-tile">
    <Icon name="income" />
    <Bag bag={COMPONENTS.incomes[id]?.reward ?? {}} ones />
  </span>
);

export const BonusTile = ({ id }: { id: string }) => (
  <span class="bonus-tile">
    <small>{t.printed.first()}</small>
    <Bag bag={COMPONENTS.tiles[id] ?? {}} ones />
  </span>
);

interface ContractProps {
  id: string;
  /** What its holder lacks, which is printed in red. */
  missing?: Amounts;
}

function Cost({ id, missing = {} }: ContractProps) {
  return (
    <span class="contract-cost">
      {itemsOf(CONTRACTS[id]?.cost ?? {}).map(([kind, n]) => (
        <span key={kind} class={missing[kind] ? "short" : undefined}>
          <Item kind={kind} n={n} ones />
        </span>
      ))}
    </span>
  );
}

const Reward = ({ id }: { id: string }) => (
  <span class="contract-reward">
    <Bag bag={{ vp: 0, ...CONTRACTS[id]?.reward }} />
  </span>
);

/** Cost above, reward below, then `children`. It hangs from one roller, or lies `open` between two. */
export function ContractCard(props: ContractProps & { open?: boolean; children?: ComponentChildren }) {
  return (
    <span class={`contract ${props.open ? "unrolled" : "hanging"}`}>
      <Cost id={props.id} missing={props.missing} />
      <Reward id={props.id} />
      <GuessMark id={props.id} />
      {props.children}
    </span>
  );
}

/** A contract on one line. */
export const ContractSlip = ({ id, missing }: ContractProps) => (
  <span class="slip">
    <Cost id={id} missing={missing} />
    <Arrow />
    <Reward id={id} />
    <GuessMark id={id} />
  </span>
);
