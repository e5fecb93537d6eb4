import { deckOf } from "../components";
import { BonusTile, CityCard, ContractCard, IncomeTile } from "./cards";
import { GoalCard } from "./GoalCard";

const FACES = {
  card: CityCard,
  tile: BonusTile,
  income: IncomeTile,
  starting: ContractCard,
  contract: ContractCard,
  goal: GoalCard,
};

/** Any card or tile, at a size of its own. */
export function Picture({ id }: { id: string }) {
  const deck = deckOf(id);
  if (!deck) return null;
  const Face = FACES[deck];
  return (
    <span class={`picture picture-${deck}`}>
      <Face id={id} />
    </span>
  );
}
