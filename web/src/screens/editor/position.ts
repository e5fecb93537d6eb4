/** A sketch as the table's own board draws it. Its cards and tiles are left to the slots. */
import type { PlayerMat, Position } from "../../api/answers.generated";
import { COMPONENTS } from "../../components";
import {
  beijingOf,
  characterOf,
  diceTaken,
  figuresOf,
  MOST_PLAYERS,
  placedOf,
  postsOf,
  range,
  type Sketch,
  seated,
} from "./sketch";
import { goalSlots, SPECIAL } from "./slots";

const SPACES = ["coins", "khan", "contracts", "travel", ...Object.keys(COMPONENTS.bazaar)];

function playerOf(sketch: Sketch, at: number): PlayerMat {
  const goals = goalSlots(sketch, at).flatMap((field) => sketch.slots[field] ?? []);
  return {
    seat: at + 1,
    character: characterOf(sketch, at) ?? null,
    figures: sketch.isLater ? figuresOf(sketch, at) : [],
    posts: postsOf(sketch, at),
    goals: goals.map((id) => ({ id, reached: [] })),
    ...{ coin: 0, camel: 0, pepper: 0, silk: 0, gold: 0, vp: 0 },
    ...{ dice: [], contracts: [], completed: 0, drawer: [], posts_left: 0 },
    score: { track: 0, goals: 0, coins: 0, beijing: 0, goods: 0, contracts: 0, total: 0 },
  };
}

function spaceOf(sketch: Sketch, space: string): Position["spaces"][string] {
  const missing = MOST_PLAYERS - sketch.players;
  const neutral = range({ khan: missing, coins: Number(missing === 2) }[space] ?? 0);
  const placed = placedOf(sketch).filter((it) => it.space === space);
  return {
    takes: diceTaken(space),
    placed: [...neutral.map(() => ({ seat: null, dice: ["1"] })), ...placed],
  };
}

export const positionOf = (sketch: Sketch): Position => ({
  round: sketch.round,
  fee: sketch.fee,
  start_player: seated(sketch, sketch.startPlayer),
  next_start_player: seated(sketch, sketch.nextStartPlayer ?? sketch.startPlayer),
  players: range(sketch.players).map((at) => playerOf(sketch, at)),
  spaces: Object.fromEntries(SPACES.map((space) => [space, spaceOf(sketch, space)])),
  beijing: beijingOf(sketch),
  special_unseen: (sketch.isLater ? sketch.specialUnseen : null) ?? SPECIAL,
  ...{ viewer: null, to_move: null, phase: "turn", main_action_done: false, black_die_bought: false },
  ...{ black_dice: 0, draft: [], offer: [], special_known: [], incomes: {}, tiles: {}, cards: {} },
  ...{ pending: [], journey: [], offer_lacks: {}, winners: [] },
});
