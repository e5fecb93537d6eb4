/** The dice on an action space, and its fee. */
import { Arrow, Chip, Die, Item, Socket } from "../../art";
import { listText } from "../../i18n/formats";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../../parts/sitters";
import { diceOf, ofKind } from "../play/targets";
import { useScene } from "../scene";

const ownColour = (die: string) => /^\d/.test(die);

/** The dice on top, then the symbol of each colour that has been here: black dice hide their owner. */
export function Pile({ space }: { space: string }) {
  const { placed = [], takes = 1 } = useScene().position.spaces[space] ?? {};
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
export function Fee({ space }: { space: string }) {
  const { position, decision } = useScene();
  const payee = position.spaces[space]?.payee;
  const options = ofKind(decision.fitting(`space:${space}`), "place");
  const proposed = decision.proposal.value?.placement;
  if (!payee || (!options.length && proposed?.space !== space)) return null;
  const exact = proposed
    ? [proposed]
    : options.filter((option) => diceOf(option).length === decision.dice.length);
  const [fee, other] = new Set(exact.map((option) => option.fee ?? 0));
  return (
    <span class="fee" data-explain="fee">
      −<Item kind="coin" n={other || !fee ? 1 : fee} ones={Boolean(fee && !other)} />
      {payee !== "bank" && <Arrow />}
      {payee !== "bank" && <Chip seat={payee} />}
    </span>
  );
}

/** A space's name, with whose dice are on it. */
export function useSpaceLabel(space: string, name: string): string {
  const seatName = useSeatName();
  const placed = useScene().position.spaces[space]?.placed ?? [];
  const who = placed.flatMap(({ seat }) => (seat ? seatName(seat) : []));
  return who.length ? t.board.taken({ space: name, who: listText(who) }) : name;
}
