/** The stage follows from the position, so that the guide survives an undo and a reload. */
import type { Option, Options, Position } from "../../api/answers.generated";
import { CARD, CITY, CONTRACT } from "./deal";

export const OPENING = ["welcome", "mat", "goals"] as const;
export const CLOSING = ["fees", "coins", "bonus", "farewell"] as const;

const placesOn = (space: string) => (option: Option) => option.kind === "place" && option.space === space;

/** The moves that each stage leaves open. */
const TASKS = {
  travel: placesOn("travel"),
  road: (option: Option) => option.kind === "stop" || (option.kind === "step" && option.to === CITY),
  arrived: (option: Option) => option.kind === "end",
  card: placesOn(CARD),
  end: (option: Option) => option.kind === "end",
  bazaar: (option: Option) => option.kind === "place" && (option.gain?.silk ?? 0) >= 2,
  complete: (option: Option) => option.kind === "complete" && option.contract === CONTRACT,
  contracts: placesOn("contracts"),
  pick: () => true,
  rival: () => true,
};

export type Exercise = keyof typeof TASKS;

/** Null once the stages are over. */
export function taskAt({
  players,
  spaces,
  round,
  to_move,
  main_action_done,
  pending,
}: Position): Exercise | null {
  const used = (space: string) => spaces[space]?.placed.some(({ seat }) => seat === 1);
  const contract = players[0]?.contracts.find(({ id }) => id === CONTRACT);
  if (round > 1 || (to_move !== 1 && used("contracts"))) return null;
  if (to_move !== 1) return used("travel") ? "rival" : "travel";
  if (!players[0]?.posts.includes(CITY)) return used("travel") ? "road" : "travel";
  if (used("contracts") && pending.length) return "pick";
  if (contract && Object.keys(contract.lacks).length === 0) return "complete";
  if (main_action_done || pending.length) return used(CARD) ? "end" : "arrived";
  if (!used(CARD)) return "card";
  return contract ? "bazaar" : "contracts";
}

/** A player who has strayed from the stages keeps every move. */
export function narrowed(options: Options, task: Exercise | null): Options {
  const moves = task ? options.moves.filter(TASKS[task]) : [];
  if (moves.length === 0) return options;
  const routes = options.routes.filter(({ path }) => path.length === 1 && path[0] === CITY);
  const stepping = moves.some(({ kind }) => kind === "step");
  return {
    ...options,
    moves: task === "road" && stepping ? moves.filter(({ kind }) => kind === "step") : moves,
    routes: task === "road" ? routes : options.routes,
    only_end: false,
  };
}
