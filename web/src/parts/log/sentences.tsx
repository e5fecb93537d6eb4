/** Clauses in the player's language: with icons for the eye, or in words alone for the ear. */
import { type ComponentChildren, toChildArray } from "preact";
import type { Bag as Amounts, Position, Seat } from "../../api/story";
import type { LinkNote, Note } from "../../api/table";
import { Arrow, Bag, Die, Icon, Points, Who } from "../../art";
import { COMPONENTS, CONTRACTS } from "../../components";
import { listText } from "../../i18n/formats";
import { bagText, botName, characterName, dieText, itemText, placeName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import type { Clause } from "./passages";

export interface Voice {
  cards: Position["cards"];
  who(seat: Seat): ComponentChildren;
  bag(bag: Amounts): ComponentChildren;
  dice(dice: string[], seat: Seat): ComponentChildren;
  contract(id: string): ComponentChildren;
  getting(what: ComponentChildren, bag: Amounts): ComponentChildren;
}

const pointsOf = (contract: string) => CONTRACTS[contract]?.reward.vp ?? 0;

export const spoken = (cards: Voice["cards"], name: (seat: Seat) => string): Voice => ({
  cards,
  who: name,
  bag: bagText,
  dice: (dice) => `(${listText(dice.map(dieText))})`,
  contract: (id) => t.log.contract({ points: itemText("vp", pointsOf(id)) }),
  getting: (what, bag) => t.log.getting({ what, bag: bagText(bag) }),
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
        </span>
      ),
    }),
  getting: (what, bag) => [
    what,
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

function placing(space: string, dice: ComponentChildren, { cards }: Voice): ComponentChildren {
  if (space in COMPONENTS.bazaar) return t.deeds.bazaar({ dice });
  const city = Object.keys(cards).find((place) => cards[place]?.includes(space));
  if (city) return t.deeds.card({ city: placeName(city), dice });
  return t.deeds[space as "coins" | "khan" | "contracts" | "travel" | "purse"]({ dice });
}

function deedOf({ deed, rolled, there }: Clause, voice: Voice): ComponentChildren {
  const dice = (...shown: string[]) => voice.dice(shown, deed.seat);
  switch (deed.type) {
    case "choose":
      return t.deeds.choose({ character: characterName(deed.character) });
    case "keep":
      return t.deeds.keep();
    case "roll":
      return t.deeds.roll({ dice: dice(...deed.dice) });
    case "reroll":
      return rolled
        ? t.deeds.rerolled({ die: dice(deed.die), to: dice(...rolled) })
        : t.deeds.reroll({ die: dice(deed.die) });
    case "adjust":
      return t.deeds.adjust({ die: dice(deed.die), to: dice(deed.to) });
    case "black_die":
      return t.deeds[deed.bought ? "buyBlack" : "getBlack"]({ die: dice(...(rolled ?? ["b?"])) });
    case "place":
      return placing(deed.space, dice(...deed.dice), voice);
    case "pick":
    case "discard":
      return t.deeds[deed.type]({ contract: voice.contract(deed.contract) });
    case "draw":
      return deed.contract ? t.deeds.draw({ contract: voice.contract(deed.contract) }) : t.deeds.drawUnseen();
    case "complete":
      return t.deeds.complete();
    case "step": {
      const isOasis = COMPONENTS.places[deed.to]?.kind === "oasis";
      return t.deeds[isOasis ? "reachOasis" : "reach"]({ place: placeName(deed.to) });
    }
    case "post": {
      const place = placeName(deed.place);
      if (there && !deed.from) return t.deeds.postThere();
      return deed.from ? t.deeds.relocate({ from: placeName(deed.from), place }) : t.deeds.post({ place });
    }
    case "gain":
      if (deed.income) return t.deeds.income();
      if (deed.source.kind === "compensation") return t.deeds.compensation();
      return deed.source.kind === "character" ? t.deeds.share() : t.deeds.reward();
  }
}

function clauseOf(clause: Clause, voice: Voice): ComponentChildren {
  const { fee, paid, gained, forced } = clause;
  let what = deedOf(clause, voice);
  if (forced) what = t.log.forced({ what });
  if (fee?.to) what = t.log.feeTo({ what, fee: voice.bag(fee.bag), who: voice.who(fee.to) });
  else if (fee) what = t.log.fee({ what, fee: voice.bag(fee.bag) });
  if (Object.keys(paid).length) what = t.log.paying({ what, bag: voice.bag(paid) });
  return Object.keys(gained).length ? voice.getting(what, gained) : what;
}

/** "Blue does this, does that. Red gets something." `subject` is somebody who needs no naming. */
export function sentenceOf(clauses: readonly Clause[], voice: Voice, subject?: Seat): ComponentChildren[] {
  return clauses.flatMap((clause, index) => {
    const { seat } = clause.deed;
    const named = seat === (clauses[index - 1]?.deed.seat ?? subject) ? [] : [voice.who(seat), " "];
    const ending = clauses[index + 1]?.deed.seat === seat ? t.log.between() : ".";
    return [...named, clauseOf(clause, voice), ending, " "];
  });
}

export function noteOf(note: Note | LinkNote, voice: Voice): ComponentChildren {
  const { seat, by } = note;
  const [who, host] = [voice.who(seat), by ? voice.who(by) : t.log.organiser()];
  if ("what" in note) {
    if (note.what === "issued") return t.log.linkIssued({ host, who });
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
