/** The dice that a line gets unless the user says otherwise. */
import type { Die } from "../../api/answers.generated";
import { type Node, pathTo, type Tree } from "./tree";

export const FACES = ["1", "2", "3", "4", "5", "6"];

export const isRoll = ({ kind }: Node) => kind === "roll";

export const diceOf = ({ events }: Node): Die[] =>
  events.find((happening) => happening.type === "roll")?.dice ?? [];

export const rollOf = (dice: Die[]) => `roll ${dice.join(" ")}`;

export const rolled = (colours: string[]): Die[] =>
  colours.map((colour) => `${colour}${1 + Math.floor(6 * Math.random())}`);

/**
 * What the same seat got at the same roll of the same round: in the recorded game, or else on the main line.
 * So two lines differ by their choices, not by their luck.
 */
export function knownDice(tree: Tree, node: Node, colours: string[]): Die[] | undefined {
  const { round, to_move } = node.position;
  const alike = (line: Node[]) =>
    line.filter(
      (each) =>
        isRoll(each) &&
        each.seat === to_move &&
        each.parent?.position.round === round &&
        diceOf(each)
          .map((die) => die.slice(0, -1))
          .join() === colours.join(),
    );
  const nth = alike(pathTo(node)).length;
  const roll =
    node.children[0] ??
    alike(tree.nodes.filter(({ recorded }) => recorded))[nth] ??
    alike(tree.mainLine)[nth];
  return roll && diceOf(roll);
}
