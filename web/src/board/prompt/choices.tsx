/** Answers that are given in the prompt itself: buttons and counters. */

import type { ComponentChildren } from "preact";
import type { CardTrade, Option, PostWorth } from "../../api/answers.generated";
import { Arrow, Bag, Die, Icon, Item, itemsOf, Points } from "../../art";
import type { Bag as Amounts } from "../../components";
import { COMPONENTS, sum } from "../../components";
import { bagText, placeName, spaceName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import type { Proposal } from "../play/proposal";
import { ofKind } from "../play/targets";
import { useScene } from "../scene";
import { Lock, Thing } from "../Thing";
import { Blocks } from "./Receipt";

function Goods({ gain }: { gain: Amounts }) {
  const { me } = useScene();
  const lacking = sum(...me.contracts.map(({ lacks }) => lacks));
  const [item, other] = itemsOf(gain).map(([kind]) => kind);
  if (!item || other || item === "coin" || item === "camel") return <Bag bag={gain} ones />;
  return (
    <>
      <Icon name={item} />
      <span class="choice-text">
        {spaceName(item)}
        {lacking[item] && <small>{t.receipt.needed({ n: lacking[item] })}</small>}
      </span>
    </>
  );
}

function Losing({ vp, income, cards = [], goals = [] }: PostWorth) {
  const secret = useScene().peeking?.faceDown;
  if (!secret && !vp && !income && !cards.length && !goals.length)
    return <small>{t.receipt.losesNothing()}</small>;
  return (
    <small class="pay">
      {t.receipt.loses({
        things: (
          <>
            {!secret && vp > 0 && <Points n={vp} />}
            {(secret || goals.length > 0) && <Icon name="goal" />}
            {secret && "?"}
            {income && <Bag bag={income} ones />}
            {cards.length > 0 && ` ${t.receipt.cards({ n: cards.length })}`}
          </>
        ),
      })}
    </small>
  );
}

function Answer({ option }: { option: Option }) {
  const { me } = useScene();
  switch (option.kind) {
    case "take":
      return <Goods gain={option.gain} />;
    case "income":
      return (
        <span class="choice-text">
          {placeName(option.town)}
          <Bag bag={option.gain} ones />
        </span>
      );
    case "relocate":
      return (
        <span class="choice-text">
          {placeName(option.from)}
          <Losing {...option.loses} />
        </span>
      );
    case "adjust":
      return <Die die={option.to} seat={me.seat} />;
    case "place":
      return (
        <>
          <Die die={option.dice[0]?.replace("?", String(option.value)) ?? ""} seat={me.seat} />
          {option.fee ? (
            <small class="pay">
              <Item kind="coin" n={-option.fee} />
            </small>
          ) : null}
          {option.gain && option.space !== "khan" && <Bag bag={option.gain} ones />}
          <Blocks seats={option.blocks} />
        </>
      );
    default:
      return null;
  }
}

export const Choices = ({ options }: { options: Option[] }) => (
  <div class="choices">
    {options.map((option) => (
      <Thing key={option.move} target={`move:${option.move}`} class="choice">
        <Answer option={option} />
        {option.reveals && <Lock />}
      </Thing>
    ))}
  </div>
);

interface CounterProps {
  name: string;
  label: string;
  count: number;
  /** Left out where it cannot go that way. */
  fewer?: () => void;
  more?: () => void;
  children: ComponentChildren;
}

function Counter({ name, label, count, fewer, more, children }: CounterProps) {
  // Not `disabled`: a button that loses the keyboard's focus at the limit would leave the player nowhere.
  const step = (way: "fewer" | "more", onClick?: () => void) => (
    <button
      type="button"
      data-do={way}
      data-repeats
      aria-label={t.buttons[way]({ what: label })}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      <Icon name={way === "more" ? "plus" : "minus"} />
    </button>
  );
  return (
    <span class="counter" data-counter={name}>
      <span class="counter-what">{children}</span>
      {step("fewer", fewer)}
      <output>{count}</output>
      {step("more", more)}
    </span>
  );
}

/** Two counters that always add up to what is owed. */
export function Compensation() {
  const { decision } = useScene();
  const mixes = ofKind(decision.options.moves, "take");
  const gain = mixes.find((mix) => mix === decision.staged.value)?.gain ?? {};
  return (
    <div class="choices">
      {(["coin", "camel"] as const).map((item) => {
        const count = gain[item] ?? 0;
        const shift = (by: number) => {
          const mix = mixes.find((other) => (other.gain[item] ?? 0) === count + by);
          return mix && (() => decision.stage(mix));
        };
        const label = spaceName(item === "coin" ? "coins" : item);
        return (
          <Counter key={item} name={item} label={label} count={count} fewer={shift(-1)} more={shift(1)}>
            <Icon name={item} />
          </Counter>
        );
      })}
    </div>
  );
}

const same = (a: Amounts, b: Amounts) => itemsOf(sum(a, b)).every(([item]) => a[item] === b[item]);

function TradeCounter({ proposal, pay, get, alone }: CardTrade & { proposal: Proposal; alone: boolean }) {
  const { decision } = useScene();
  const among = (options: Option[]) =>
    ofKind(options, "trade").find((trade) => same(trade.pay, pay) && same(trade.gain, get));
  const move = among(proposal.origin.options.moves)?.move ?? "";
  const next = () => (proposal.underWay ? among(proposal.now.value.options.moves) : undefined);
  const count = proposal.legs.value.filter(({ moves }) => moves[0] === move).length;
  const add = (all: boolean) => () =>
    decision.run(async () => {
      const most = next()?.most ?? 0;
      if (most) await proposal.add(...Array(all ? most : 1).fill(move));
    });
  const remove = () =>
    decision.run(() => {
      const last = proposal.legs.value.findLastIndex(({ moves }) => moves[0] === move);
      return proposal.rewrite(proposal.legs.value.filter((_, at) => at !== last));
    });
  return (
    <>
      <Counter
        name={move}
        label={t.buttons.trading({ pay: bagText(pay), get: bagText(get) })}
        count={count}
        fewer={count ? remove : undefined}
        more={next() && add(false)}
      >
        <Bag bag={pay} />
        <Arrow />
        <Bag bag={get} />
      </Counter>
      {alone && (
        <button type="button" class="choice most" data-do="most" aria-disabled={!next()} onClick={add(true)}>
          {t.buttons.most()}
        </button>
      )}
    </>
  );
}

export function Trades({ proposal }: { proposal: Proposal }) {
  const source = proposal.origin.position.pending[0]?.source;
  const trades = (source && "id" in source && COMPONENTS.cards[source.id]?.trades) || [];
  return (
    <div class="choices">
      {trades.map((trade, at) => (
        <TradeCounter key={at} proposal={proposal} {...trade} alone={trades.length === 1} />
      ))}
    </div>
  );
}
