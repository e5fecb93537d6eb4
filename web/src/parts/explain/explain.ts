/** What each thing on the table does, in sentences made from the component data. */

import { settings } from "../../browser/settings";
import { type Bag, type CityCard, COMPONENTS, CONTRACTS } from "../../components";
import { bagText, characterName, listText, placeName, spaceName } from "../../i18n/names";
import { characterLines, itemLines, lines, placeLines, titles } from "./words";

export interface Explanation {
  title: string;
  lines: string[];
  /** The general rule behind it, in smaller type. */
  aside?: string;
}

const either = (numbers: number[]) => listText(numbers.map(String), true);
const goalLadder = () => lines.goals({ points: either(COMPONENTS.goal_places_vp.slice(1)) });
const lookUp = <T>(table: Record<string, T>, id: string) =>
  Object.hasOwn(table, id) ? table[id] : undefined;

function byDieLines(rewards: Bag[]): string[] {
  const texts = rewards.map(bagText);
  const kinds = [...new Set(texts)];
  if (kinds.length === texts.length) return [lines.perPip({ reward: kinds[0] ?? "" })];
  return kinds.map((reward) => {
    const [from, to] = [texts.indexOf(reward) + 1, texts.lastIndexOf(reward) + 1];
    return from === to ? lines.byValue({ value: from, reward }) : lines.byValues({ from, to, reward });
  });
}

function cardLines({ by_die, per, get = {}, trades = [], one_trade_only }: CityCard): string[] {
  if (by_die) return byDieLines(by_die);
  if (per) return [lines[per]({ reward: bagText(get) })];
  // Trades that give the same, or cost the same, share a sentence.
  const sentences = new Set(
    trades.map((trade) => {
      const [pay, gain] = [bagText(trade.pay), bagText(trade.get)];
      const pays = trades.filter((other) => bagText(other.get) === gain).map((other) => bagText(other.pay));
      const gains = trades.filter((other) => bagText(other.pay) === pay).map((other) => bagText(other.get));
      return lines.trade({ pay: listText(pays, true), get: listText(gains, true) });
    }),
  );
  if (trades.length > 1) sentences.add(one_trade_only ? lines.oneTrade() : lines.mix());
  if (trades.some((trade) => trade.get.income)) sentences.add(lines.eachTown());
  return [...sentences, lines.times()];
}

function powerLine(character: string): string {
  const { income = {}, extra_posts = 0 } = COMPONENTS.characters[character] ?? {};
  switch (character) {
    case "mercator": {
      const { camel, khan, coins } = COMPONENTS.mercator_shares;
      return characterLines.mercator({
        n: camel.reward.camel ?? 0,
        khan: bagText(khan.reward),
        khanPlayers: khan.most_players,
        coins: bagText(coins.reward),
        coinsPlayers: coins.most_players,
      });
    }
    case "kubilai":
      return characterLines.kubilai({ vp: COMPONENTS.beijing_vp[0] ?? 0 });
    case "wilhelm": {
      const n = COMPONENTS.posts + extra_posts;
      return characterLines.wilhelm({ n, vp: COMPONENTS.post_vp[n] ?? 0 });
    }
    default:
      return (
        lookUp(
          characterLines as Pick<typeof characterLines, "polos">,
          character,
        )?.({ income: bagText(income) }) ?? ""
      );
  }
}

function component(id: string): Explanation | undefined {
  const card = lookUp(COMPONENTS.cards, id);
  if (card) return { title: spaceName(id), lines: cardLines(card), aside: lines.cardUse() };
  const contract = lookUp(CONTRACTS, id);
  if (contract) {
    return {
      title: id in COMPONENTS.contracts ? titles.contract() : titles.starting(),
      lines: [lines.contract({ cost: bagText(contract.cost), reward: bagText(contract.reward) })],
      aside: lines.contractWhen(),
    };
  }
  const goal = lookUp(COMPONENTS.goals, id);
  if (goal) {
    const [first = "", second = ""] = goal.places.map(placeName);
    return { title: titles.goal(), lines: [lines.goal({ n: goal.vp, first, second })], aside: goalLadder() };
  }
  const tile = lookUp(COMPONENTS.tiles, id);
  if (tile) return { title: titles.tile(), lines: [lines.tile({ reward: bagText(tile) })] };
  const income = lookUp(COMPONENTS.incomes, id);
  if (income) return { title: titles.income(), lines: [lines.income({ reward: bagText(income.reward) })] };
  const row = lookUp(COMPONENTS.bazaar, id);
  if (row) {
    return {
      title: titles.row({ row: spaceName(id) }),
      lines: [lines.row({ n: row.dice })],
      aside: lines.blue(),
    };
  }
  const place = lookUp(COMPONENTS.places, id);
  if (place) {
    return {
      title: placeName(id),
      lines: [
        placeLines[place.kind]({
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
  coins: () => say(spaceName("coins"), lines.coins(rewardOf("coins")), lines.blue()),
  bazaar: () => say(spaceName("bazaar"), lines.bazaar(), lines.blue()),
  khan: () => say(spaceName("khan"), lines.khan(rewardOf("khan"))),
  contracts: () => say(spaceName("contracts"), lines.contracts(), lines.blue()),
  travel: () =>
    say(spaceName("travel"), lines.travel({ fares: either(COMPONENTS.travel_fare) }), lines.next_start()),
  purse: () => say(spaceName("purse"), lines.purse(rewardOf("purse")), lines.bonus()),
  reroll: () => say(titles.reroll(), lines.reroll(priceOf("reroll")), lines.bonus()),
  adjust: () => say(titles.adjust(), lines.adjust(priceOf("adjust")), lines.bonus()),
  black: () => say(titles.black(), lines.black(priceOf("black_die")), lines.bonus()),
  special: () => say(titles.special(), lines.special()),
  toll: () => say(titles.toll(), lines.toll()),
  fee: () => say(titles.fee(), lines.fee()),
  rounds: () => say(titles.rounds(), lines.rounds()),
  next_start: () => say(titles.next_start(), lines.next_start()),
  posts: () =>
    say(
      titles.posts(),
      lines.posts({ eighth: COMPONENTS.post_vp[8] ?? 0, ninth: COMPONENTS.post_vp[9] ?? 0 }),
    ),
  completed: () => say(titles.completed(), lines.most({ vp: COMPONENTS.final_scoring.most_contracts_vp })),
  goals: () => say(titles.goals(), goalLadder()),
  score: () => say(titles.score(), lines.score()),
  "item:coin": () => say(spaceName("coins"), itemLines.coin({ n: COMPONENTS.final_scoring.coins_per_vp })),
  "item:camel": () => say(spaceName("camel"), itemLines.camel()),
  "item:pepper": () => say(spaceName("pepper"), itemLines.good()),
  "item:silk": () => say(spaceName("silk"), itemLines.good()),
  "item:gold": () => say(spaceName("gold"), itemLines.good()),
  "item:vp": () => say("", itemLines.vp()),
};

/** `id` is a component's, a place's, a character's or a bazaar row's, or one of FIXTURES. */
export const explain = (id: string) => component(id) ?? lookUp(FIXTURES, id)?.();

/** Every move has each card named again. */
const TEXTS = { en: new Map<string, string>(), fr: new Map<string, string>() };

/** The same as one string, for an accessible name. */
export function explainText(id: string): string {
  const texts = TEXTS[settings.language.value];
  if (!texts.has(id)) {
    const found = explain(id);
    texts.set(id, found ? [found.title && `${found.title}.`, ...found.lines].join(" ").trim() : "");
  }
  return texts.get(id) ?? "";
}
