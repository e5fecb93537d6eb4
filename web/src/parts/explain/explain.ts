/** What each thing on the table does, in sentences made from the component data. */

import { computed } from "@preact/signals";
import type { CityCard } from "../../api/answers.generated";
import { type Bag, COMPONENTS, CONTRACTS } from "../../components";
import { listText } from "../../i18n/formats";
import { catalogue } from "../../i18n/language";
import { bagText, characterName, placeName, spaceName } from "../../i18n/names";
import { t } from "../../i18n/phrases";

export interface Explanation {
  title: string;
  lines: string[];
  /** The general rule behind it, in smaller type. */
  aside?: string;
}

const either = (numbers: number[]) => listText(numbers.map(String), true);
const goalLadder = () => t.tips.goals({ points: either(COMPONENTS.goal_places_vp.slice(1)) });
const lookUp = <T>(table: Record<string, T>, id: string) =>
  Object.hasOwn(table, id) ? table[id] : undefined;

function byDieLines(rewards: Bag[]): string[] {
  const texts = rewards.map(bagText);
  const kinds = [...new Set(texts)];
  if (kinds.length === texts.length) return [t.tips.perPip({ reward: kinds[0] ?? "" })];
  return kinds.map((reward) => {
    const [from, to] = [texts.indexOf(reward) + 1, texts.lastIndexOf(reward) + 1];
    return from === to ? t.tips.byValue({ value: from, reward }) : t.tips.byValues({ from, to, reward });
  });
}

function cardLines({ by_die, per, get = {}, trades = [], one_trade_only }: CityCard): string[] {
  if (by_die) return byDieLines(by_die);
  if (per) return [t.tips[per]({ reward: bagText(get) })];
  // Trades that give the same, or cost the same, share a sentence.
  const sentences = new Set(
    trades.map((trade) => {
      const [pay, gain] = [bagText(trade.pay), bagText(trade.get)];
      const pays = trades.filter((other) => bagText(other.get) === gain).map((other) => bagText(other.pay));
      const gains = trades.filter((other) => bagText(other.pay) === pay).map((other) => bagText(other.get));
      return t.tips.trade({ pay: listText(pays, true), get: listText(gains, true) });
    }),
  );
  if (trades.length > 1) sentences.add(one_trade_only ? t.tips.oneTrade() : t.tips.mix());
  if (trades.some((trade) => trade.get.income)) sentences.add(t.tips.eachTown());
  return [...sentences, t.tips.times()];
}

function powerLine(character: string): string {
  const { income = {}, extra_posts = 0 } = COMPONENTS.characters[character] ?? {};
  switch (character) {
    case "mercator": {
      const { camel, khan, coins } = COMPONENTS.mercator_shares;
      return t.characterTips.mercator({
        n: camel.reward.camel ?? 0,
        khan: bagText(khan.reward),
        khanPlayers: khan.most_players,
        coins: bagText(coins.reward),
        coinsPlayers: coins.most_players,
      });
    }
    case "kubilai":
      return t.characterTips.kubilai({ vp: COMPONENTS.beijing_vp[0] ?? 0 });
    case "wilhelm": {
      const n = COMPONENTS.posts + extra_posts;
      return t.characterTips.wilhelm({ n, vp: COMPONENTS.post_vp[n] ?? 0 });
    }
    default:
      return (
        lookUp(
          t.characterTips as Pick<typeof t.characterTips, "polos">,
          character,
        )?.({ income: bagText(income) }) ?? ""
      );
  }
}

function component(id: string): Explanation | undefined {
  const card = lookUp(COMPONENTS.cards, id);
  if (card) return { title: spaceName(id), lines: cardLines(card), aside: t.tips.cardUse() };
  const contract = lookUp(CONTRACTS, id);
  if (contract) {
    return {
      title: id in COMPONENTS.contracts ? t.tipTitles.contract() : t.tipTitles.starting(),
      lines: [t.tips.contract({ cost: bagText(contract.cost), reward: bagText(contract.reward) })],
      aside: t.tips.contractWhen(),
    };
  }
  const goal = lookUp(COMPONENTS.goals, id);
  if (goal) {
    const [first = "", second = ""] = goal.places.map(placeName);
    return {
      title: t.tipTitles.goal(),
      lines: [t.tips.goal({ n: goal.vp, first, second })],
      aside: goalLadder(),
    };
  }
  const tile = lookUp(COMPONENTS.tiles, id);
  if (tile) return { title: t.tipTitles.tile(), lines: [t.tips.tile({ reward: bagText(tile) })] };
  const income = lookUp(COMPONENTS.incomes, id);
  if (income)
    return { title: t.tipTitles.income(), lines: [t.tips.income({ reward: bagText(income.reward) })] };
  const row = lookUp(COMPONENTS.bazaar, id);
  if (row) {
    return {
      title: t.tipTitles.row({ row: spaceName(id) }),
      lines: [t.tips.row({ n: row.dice })],
      aside: t.tips.blue(),
    };
  }
  const place = lookUp(COMPONENTS.places, id);
  if (place) {
    return {
      title: placeName(id),
      lines: [
        t.placeTips[place.kind]({
          points: either(COMPONENTS.beijing_vp),
          n: COMPONENTS.final_scoring.goods_per_vp,
        }),
      ],
    };
  }
  return lookUp(COMPONENTS.characters, id) && { title: characterName(id), lines: [powerLine(id)] };
}

const say = (title: string, line: string, aside?: string): Explanation => ({ title, lines: [line], aside });

const rewardOf = (space: keyof typeof COMPONENTS.space_rewards) => ({
  reward: bagText(COMPONENTS.space_rewards[space]),
});
const priceOf = (action: keyof typeof COMPONENTS.prices) => ({ price: bagText(COMPONENTS.prices[action]) });

const FIXTURES: Record<string, () => Explanation> = {
  coins: () => say(spaceName("coins"), t.tips.coins(rewardOf("coins")), t.tips.blue()),
  bazaar: () => say(spaceName("bazaar"), t.tips.bazaar(), t.tips.blue()),
  khan: () => say(spaceName("khan"), t.tips.khan(rewardOf("khan"))),
  contracts: () =>
    say(spaceName("contracts"), t.tips.contracts({ held: COMPONENTS.contracts_held }), t.tips.blue()),
  travel: () =>
    say(spaceName("travel"), t.tips.travel({ fares: either(COMPONENTS.travel_fare) }), t.tips.next_start()),
  purse: () => say(spaceName("purse"), t.tips.purse(rewardOf("purse")), t.tips.bonus()),
  reroll: () => say(t.tipTitles.reroll(), t.tips.reroll(priceOf("reroll")), t.tips.bonus()),
  adjust: () => say(t.tipTitles.adjust(), t.tips.adjust(priceOf("adjust")), t.tips.bonus()),
  black: () => say(t.tipTitles.black(), t.tips.black(priceOf("black_die")), t.tips.bonus()),
  special: () => say(t.tipTitles.special(), t.tips.special()),
  toll: () => say(t.tipTitles.toll(), t.tips.toll()),
  fee: () => say(t.tipTitles.fee(), t.tips.fee()),
  rounds: () => say(t.tipTitles.rounds(), t.tips.rounds()),
  next_start: () => say(t.tipTitles.next_start(), t.tips.next_start()),
  posts: () =>
    say(
      t.tipTitles.posts(),
      t.tips.posts({ eighth: COMPONENTS.post_vp[8] ?? 0, ninth: COMPONENTS.post_vp[9] ?? 0 }),
    ),
  completed: () =>
    say(t.tipTitles.completed(), t.tips.most({ vp: COMPONENTS.final_scoring.most_contracts_vp })),
  goals: () => say(t.tipTitles.goals(), goalLadder()),
  score: () => say(t.tipTitles.score(), t.tips.score()),
  "item:coin": () => say(spaceName("coins"), t.itemTips.coin({ n: COMPONENTS.final_scoring.coins_per_vp })),
  "item:camel": () => say(spaceName("camel"), t.itemTips.camel()),
  "item:pepper": () => say(spaceName("pepper"), t.itemTips.good()),
  "item:silk": () => say(spaceName("silk"), t.itemTips.good()),
  "item:gold": () => say(spaceName("gold"), t.itemTips.good()),
  "item:vp": () => say("", t.itemTips.vp()),
};

/** `id` is a component's, a place's, a character's or a bazaar row's, or one of FIXTURES. */
export const explain = (id: string) => component(id) ?? lookUp(FIXTURES, id)?.();

/** Every move has each card named again. */
const textsInLanguage = computed(() => catalogue.value && new Map<string, string>());

/** The same as one string, for an accessible name. */
export function explainText(id: string): string {
  const texts = textsInLanguage.value;
  if (!texts.has(id)) {
    const found = explain(id);
    texts.set(id, found ? [found.title && `${found.title}.`, ...found.lines].join(" ").trim() : "");
  }
  return texts.get(id) ?? "";
}
