/** How each target looks, given what has been clicked. */
import type { Die } from "../../api/answers.generated";
import type { Proposal } from "./proposal";
import type { Selection } from "./selection";
import { diceOf, parse, type Target } from "./targets";

/** "lit" can be played with the dice picked; "usable" needs more clicks; "idle" is out of play. */
export type State = "idle" | "closed" | "usable" | "lit" | "chosen";

export function stateOf(selection: Selection, target: Target): State {
  const { kind, id } = parse(target);
  const proposal = selection.proposal.value;
  if (!selection.live) return "idle";
  if (kind === "die") return stateOfDie(selection, Number(id));
  if (kind === "goal")
    return selection.asks !== "keep" ? "idle" : selection.goals.value.includes(id) ? "chosen" : "lit";
  if (target === selection.aimed.value || target === `move:${selection.staged.value?.move}`) return "chosen";
  if (proposal) return stateInProposal(selection, proposal, target);
  const fitting = selection.fitting(target);
  const exact = fitting.filter((option) => diceOf(option).length <= selection.picked.value.length);
  if (kind === "place" && !selection.position.pending.length) {
    const ways = exact.flatMap((option) => selection.ways(target, option));
    return !ways.length ? "idle" : ways.some(({ posts }) => posts.includes(id)) ? "lit" : "usable";
  }
  if (!fitting.length) return "closed";
  const choosingDice = selection.aimed.value && !selection.staged.value;
  return exact.length && !choosingDice && kind !== "bonus" ? "lit" : "usable";
}

/** While dice are being placed the receipt says all, and a tooltip would hide the next row, or the road. */
export function isInTheWay(selection: Selection, target: Target, state: State): boolean {
  const { kind } = parse(target);
  if (kind === "level") return selection.dice.length > 0;
  const isInReach = kind === "place" && state !== "idle" && state !== "closed";
  return isInReach && (selection.proposal.value !== null || selection.dice.length > 0);
}

function stateOfDie(selection: Selection, place: number): State {
  if (selection.picked.value.includes(place)) return "chosen";
  const aimed = selection.aimed.value;
  const die = selection.hand[place] as Die;
  if (!selection.given.moves.some((option) => diceOf(option).includes(die))) return "idle";
  if (!aimed || selection.staged.value) return "usable";
  if (selection.fitting(aimed, [...selection.dice, die]).length) return "lit";
  return selection.fitting(aimed, [die]).length ? "usable" : "closed";
}

function stateInProposal(selection: Selection, proposal: Proposal, target: Target): State {
  const { kind, id } = parse(target);
  if (target === `space:${proposal.placement?.space}`) return "chosen";
  if (proposal.relocating) return selection.fitting(target, []).length ? "lit" : "idle";
  if (kind !== "place" || proposal.kind !== "journey") return "idle";
  const ways = proposal.reach(id);
  if (!ways.length) return proposal.legs.value.at(-1)?.route?.to === id ? "chosen" : "closed";
  return ways.some(({ route }) => route.posts.includes(id)) ? "lit" : "usable";
}
