/** The dice on an action space, and its fee. */
import { Arrow, Chip, Die, Item, Socket } from "../../art";
import { listText } from "../../i18n/formats";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../../parts/sitters";
import { diceOf, ofKind } from "../play/targets";
import { type Scene, useFacts } from "../scene";

const ownColour = (die: string) => /^\d/.test(die);

export const usePlaced = (space: string) => useFacts(({ position }) => position.spaces[space]?.placed ?? []);

/** The dice on top, then the symbol of each colour that has been here: black dice hide their owner. */
export function Pile({ space }: { space: string }) {
  const placed = usePlaced(space);
  const takes = useFacts(({ position }) => position.spaces[space]?.takes ?? 1);
  const top = placed.at(-1);
  const used = placed.filter(({ seat, dice }) => seat && dice.some(ownColour));
  return (
    <span class="pile">
      <span class={placed.length > 1 ? "pile-top stacked" : "pile-top"} data-anchor={`placed:${space}`}>
        {top
          ? top.dice.map((die, at) => <Die key={at} die={die} seat={top.seat} />)
          : Array.from({ length: takes }, (_, at) => <Socket key={at} />)}
      </span>
      <span class="used">
        {used.map(({ seat }) => (
          <Chip key={seat} seat={seat ?? 0} />
        ))}
      </span>
    </span>
  );
}

/** Who would get a fee here, and how much once the dice are known. */
function feeAt(space: string, { position, decision }: Scene) {
  const payee = position.spaces[space]?.payee;
  const options = ofKind(decision.fitting(`space:${space}`), "place");
  const proposed = decision.proposal.value?.placement;
  if (!payee || (!options.length && proposed?.space !== space)) return null;
  const exact = proposed
    ? [proposed]
    : options.filter((option) => diceOf(option).length === decision.dice.length);
  const [fee, other] = new Set(exact.map((option) => option.fee ?? 0));
  return { payee, coins: other ? 0 : (fee ?? 0) };
}

export function Fee({ space }: { space: string }) {
  const fee = useFacts((scene) => feeAt(space, scene));
  if (!fee) return null;
  const { payee, coins } = fee;
  return (
    <span class="fee" data-explain="fee">
      −<Item kind="coin" n={coins || 1} ones={coins > 0} />
      {payee !== "bank" && <Arrow />}
      {payee !== "bank" && <Chip seat={payee} />}
    </span>
  );
}

/** A space's name, with whose dice are on it. */
export function useSpaceLabel(space: string, name: string): string {
  const seatName = useSeatName();
  const who = usePlaced(space).flatMap(({ seat }) => (seat ? seatName(seat) : []));
  return who.length ? t.board.taken({ space: name, who: listText(who) }) : name;
}
