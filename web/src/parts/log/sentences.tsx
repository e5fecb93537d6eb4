/** Clauses in the player's language: with icons for the eye, or in words alone for the ear. */

import { type ComponentChildren, toChildArray } from "preact";
import type { LinkNoteView, NoteView, Position, Seat } from "../../api/answers.generated";
import { Arrow, Bag, Die, Icon, Points, Who } from "../../art";
import { GuessMark } from "../../art/guesses";
import type { Bag as Amounts } from "../../components";
import { COMPONENTS, CONTRACTS } from "../../components";
import { listText } from "../../i18n/formats";
import {
  bagText,
  botName,
  characterName,
  dieText,
  itemText,
  placeName,
  reachedPlaceName,
} from "../../i18n/names";
import { t } from "../../i18n/phrases";
import type { Clause } from "./passages";

export interface Voice {
  cards: Position["cards"];
  who(seat: Seat): ComponentChildren;
  bag(bag: Amounts): ComponentChildren;
  dice(dice: string[], seat: Seat): ComponentChildren;
  contract(id: string): ComponentChildren;
  getting(deed: ComponentChildren[], bag: Amounts): ComponentChildren;
}

const pointsOf = (contract: string) => CONTRACTS[contract]?.reward.vp ?? 0;

export const spoken = (cards: Voice["cards"], name: (seat: Seat) => string): Voice => ({
  cards,
  who: name,
  bag: bagText,
  dice: (dice) => `(${listText(dice.map(dieText))})`,
  contract: (id) => t.log.contract({ points: itemText("vp", pointsOf(id)) }),
  getting: (deed, bag) => t.log.getting({ deed: deed.join(""), bag: bagText(bag) }),
});

export const pictured = (cards: Voice["cards"], name: (seat: Seat) => string): Voice => ({
  cards,
  who: (seat) => <Who seat={seat} name={name(seat)} />,
  bag: (bag) => <Bag bag={bag} ones />,
  dice: (dice, seat) => (
    <span class="log-dice">
      {dice.map((die, index) => (
        <Die key={index} die={die} seat={seat} />
      ))}
    </span>
  ),
  contract: (id) =>
    t.log.contract({
      points: (
        <span class="bag" data-explain={id}>
          <Icon name="contract" />
          <Points n={pointsOf(id)} />
          <GuessMark id={id} />
        </span>
      ),
    }),
  getting: (deed, bag) => [
    deed,
    " ",
    <span key="gain" class="bag">
      <Arrow />
      <Bag bag={bag} ones />
    </span>,
  ],
});

/** A browser would break the line between an icon and the punctuation after it. */
export function glued(sentence: ComponentChildren): ComponentChildren {
  const runs: { icon?: ComponentChildren; text: string }[] = [{ text: "" }];
  for (const piece of toChildArray(sentence)) {
    const last = runs.at(-1);
    if (typeof piece === "object") runs.push({ icon: piece, text: "" });
    else if (last) last.text += piece;
  }
  return runs.map(({ icon, text }, index) => {
    const [, tail, rest] = /^([^ ]*)(.*)$/s.exec(text) ?? [];
    return [
      <span key={index} class="log-glued">
        {icon}
        {tail}
      </span>,
      rest,
    ];
  });
}

type Values = Record<string, ComponentChildren>;

/** A phrase of `t.deeds`, with all that it takes but `who`. */
type Deed = {
  [Name in keyof typeof t.deeds]: [Name, Omit<Parameters<(typeof t.deeds)[Name]>[0], "who">];
}[keyof typeof t.deeds];

function placing(space: string, dice: ComponentChildren, { cards }: Voice): Deed {
  if (space in COMPONENTS.bazaar) return ["bazaar", { dice }];
  const city = Object.keys(cards).find((place) => cards[place]?.includes(space));
  if (city) return ["card", { city: placeName(city), dice }];
  return [space as "coins" | "khan" | "contracts" | "travel" | "purse", { dice }];
}

function deedOf({ deed, rolled, there }: Clause, voice: Voice): Deed {
  const dice = (...shown: string[]) => voice.dice(shown, deed.seat);
  switch (deed.type) {
    case "choose":
      return ["choose", { character: characterName(deed.character) }];
    case "keep":
    case "complete":
      return [deed.type, {}];
    case "roll":
      return ["roll", { dice: dice(...deed.dice) }];
    case "reroll":
      return rolled
        ? ["rerolled", { die: dice(deed.die), to: dice(...rolled) }]
        : ["reroll", { die: dice(deed.die) }];
    case "adjust":
      return ["adjust", { die: dice(deed.die), to: dice(deed.to) }];
    case "black_die":
      return [deed.bought ? "buyBlack" : "getBlack", { die: dice(...(rolled ?? ["b?"])) }];
    case "place":
      return placing(deed.space, dice(...deed.dice), voice);
    case "pick":
    case "discard":
      return [deed.type, { contract: voice.contract(deed.contract) }];
    case "draw":
      return deed.contract ? ["draw", { contract: voice.contract(deed.contract) }] : ["drawUnseen", {}];
    case "step":
      return ["reach", { place: reachedPlaceName(deed.to) }];
    case "post": {
      const place = placeName(deed.place);
      if (deed.from) return ["relocate", { from: placeName(deed.from), place }];
      return there ? ["postThere", {}] : ["post", { place }];
    }
    case "gain":
      if (deed.income) return ["income", {}];
      if (deed.source.kind === "compensation") return ["compensation", {}];
      return [deed.source.kind === "character" ? "share" : "reward", {}];
  }
}

/** Takes out the space that a name which is left out leaves at the start. */
function trimmed(sentence: ComponentChildren): ComponentChildren[] {
  const [first, ...rest] = toChildArray(sentence).filter((piece) => piece !== "");
  return [typeof first === "string" ? first.trimStart() : first, ...rest];
}

function clauseOf(clause: Clause, voice: Voice, who: ComponentChildren): ComponentChildren[] {
  const { fee, paid, gained, forced } = clause;
  const [name, values] = deedOf(clause, voice);
  const price = Object.keys(paid).length > 0 && voice.bag(paid);
  const withPrice = price && name in t.paidDeeds && t.paidDeeds[name as keyof typeof t.paidDeeds];
  const phrase = (withPrice || t.deeds[name]) as (values: Values) => ComponentChildren;
  const remarks = [
    forced && t.log.forced(),
    fee &&
      (fee.to
        ? t.log.feeTo({ fee: voice.bag(fee.bag), who: voice.who(fee.to) })
        : t.log.fee({ fee: voice.bag(fee.bag) })),
    price && !withPrice && t.log.paid({ price }),
  ];
  const deed = [
    ...trimmed(phrase({ ...values, who, price })),
    ...remarks.flatMap((remark) => (remark ? [" ", remark] : [])),
  ];
  return Object.keys(gained).length ? [voice.getting(deed, gained)] : deed;
}

/** "Blue does this; does that. Red gets something." `subject` is somebody who needs no naming. */
export function sentenceOf(clauses: readonly Clause[], voice: Voice, subject?: Seat): ComponentChildren[] {
  return clauses.flatMap((clause, index) => {
    const { seat } = clause.deed;
    const who = seat === (clauses[index - 1]?.deed.seat ?? subject) ? "" : voice.who(seat);
    const ending = clauses[index + 1]?.deed.seat === seat ? t.log.between() : ".";
    return [...clauseOf(clause, voice, who), ending, " "];
  });
}

export function noteOf(note: NoteView | LinkNoteView, voice: Voice): ComponentChildren {
  const { seat, by } = note;
  const [who, host] = [voice.who(seat), by ? voice.who(by) : t.log.organiser()];
  if ("what" in note) {
    if (note.what === "issued") return t.log.linkIssued({ host, who });
    if (note.what === "substituted") return t.log.substituted({ who });
    if (note.what === "kept") return t.log.linkKept({ who });
    return by ? t.log.linkOpenedBy({ host, who }) : t.log.linkOpened({ who });
  }
  const { bot } = note;
  if (!bot) return t.log.tookBack({ who });
  if (note.one_turn) return t.log.overdue({ host, who, bot: botName(bot) });
  return by === seat
    ? t.log.handed({ who, bot: botName(bot) })
    : t.log.replaced({ host, who, bot: botName(bot) });
}
