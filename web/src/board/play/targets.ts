/** The things that can be clicked, and which of the server's options each one stands for. */
import type { Die, Happening, Option, Position } from "../../api/answers.generated";

/**
 * "die:0", "space:khan", "level:silk:3", "offer:C4", "held:S2", "place:anxi", "bonus:reroll",
 * "choose:berke", "goal:G3", or "move:" and a move's text.
 */
export type Target = string;

export type OptionOf<Kind extends Option["kind"]> = Extract<Option, { kind: Kind }>;

export const ofKind = <Kind extends Option["kind"]>(options: readonly Option[], kind: Kind) =>
  options.filter((option): option is OptionOf<Kind> => option.kind === kind);

export function parse(target: Target) {
  const [kind = "", id = "", level] = target.split(":");
  return { kind, id, level: Number(level) };
}

/** The action space that a target belongs to. */
export function spaceOf(target: Target): string {
  const { kind, id } = parse(target);
  return kind === "offer" ? "contracts" : kind === "place" ? "travel" : id;
}

/** The least value that dice need there: a bazaar level, or a place of the row. */
export function valueNeeded(target: Target, position: Position): number {
  const { kind, id, level } = parse(target);
  return kind === "offer" ? position.offer.indexOf(id) + 1 : level || 1;
}

/** Every travel option counts for every place: only a preview says how far it goes. */
export function optionsAt(target: Target, options: readonly Option[], position: Position): Option[] {
  const { kind, id, level } = parse(target);
  if (kind === "move") return options.filter(({ move }) => move === id);
  const space = ["space", "level", "offer", "place"].includes(kind) && spaceOf(target);
  return options.filter((option) => {
    if (option.kind !== "place") return target === targetOf(option);
    if (option.space !== space) return false;
    if (kind === "level") return option.level === level;
    return kind !== "offer" || valueNeeded(target, position) <= option.value;
  });
}

function targetOf(option: Option): Target {
  switch (option.kind) {
    case "pick":
      return `offer:${option.contract}`;
    case "complete":
    case "discard":
      return `held:${option.contract}`;
    case "income":
      return `place:${option.town}`;
    case "relocate":
      return `place:${option.from}`;
    case "choose":
      return `choose:${option.character}`;
    default:
      return `bonus:${option.kind}`;
  }
}

/** Dice placed by a click on a contract of the row also take it. */
export function movesFor(target: Target, option: Option): string[] {
  const { kind, id } = parse(target);
  return kind === "offer" && option.kind === "place" ? [option.move, `pick ${id}`] : [option.move];
}

export const diceOf = (option: Option): Die[] =>
  "dice" in option ? option.dice : "die" in option ? [option.die] : [];

/** Where `dice` lie in `hand`, the `preferred` places first. Null if they are not all there. */
export function placesIn(hand: readonly Die[], dice: readonly Die[], preferred: number[] = []) {
  const places: number[] = [];
  for (const die of dice) {
    const place = [...preferred, ...hand.keys()].find((at) => hand[at] === die && !places.includes(at));
    if (place === undefined) return null;
    places.push(place);
  }
  return places;
}

/** What to point at to show a turn. `hand` holds the dice of the player who would make it. */
export function targetsOf(events: readonly Happening[], hand: readonly Die[]): Target[] {
  const dice: Die[] = [];
  const targets = events.flatMap((event) => {
    switch (event.type) {
      case "place":
        dice.push(...event.dice);
        return event.level ? `level:${event.space}:${event.level}` : `space:${event.space}`;
      case "pick":
        return `offer:${event.contract}`;
      case "complete":
      case "discard":
        return `held:${event.contract}`;
      case "post":
        return `place:${event.place}`;
      case "choose":
        return `choose:${event.character}`;
      case "reroll":
      case "adjust":
        dice.push(event.die);
        return `bonus:${event.type}`;
      case "black_die":
        return event.bought ? "bonus:buy_black" : [];
      default:
        return [];
    }
  });
  const held = dice.filter((die) => hand.includes(die));
  return [...targets, ...(placesIn(hand, held) ?? []).map((place) => `die:${place}`)];
}
