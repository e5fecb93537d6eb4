/** The wooden pieces. Each seat has a symbol as well as a colour. */
import "./pieces.css";
import { dieText } from "../i18n/names";
import { t } from "../i18n/phrases";
import { Icon } from "./icons";

const SYMBOLS = ["crescent", "cross", "triangle", "diamond"];

/** The cells of a 3 × 3 grid that hold a pip. */
const PIPS: Record<string, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

function Pips({ value }: { value: string | number }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      {PIPS[value]?.map((cell) => (
        <circle key={cell} cx={6.3 + (cell % 3) * 5.7} cy={6.3 + Math.floor(cell / 3) * 5.7} r="2.25" />
      )) ?? (
        <text x="12" y="18">
          ?
        </text>
      )}
    </svg>
  );
}

/** A real die, written as in the record ("3", "w2", "b?"). With no seat it is neutral. --d sets its size. */
export function Die({ die, seat }: { die: string; seat?: number | null }) {
  const colour = die[0] === "b" ? "black" : die[0] === "w" ? "white" : seat ? `s${seat}` : "neutral";
  return (
    <span class={`die ${colour}`} data-die={die} role="img" aria-label={dieText(die)}>
      <Pips value={die.slice(-1)} />
    </span>
  );
}

/** A printed face: a value that a space asks for, never a real die. */
export const Face = ({ value }: { value: number }) => (
  <span class="face" role="img" aria-label={t.printed.value({ value })}>
    <Pips value={value} />
  </span>
);

export const Socket = () => <span class="socket" />;

const Emblem = ({ seat }: { seat: number }) => <Icon name={SYMBOLS[seat - 1] ?? ""} class="sym" />;

export const Chip = ({ seat }: { seat: number }) => (
  <span class={`chip s${seat}`}>
    <Emblem seat={seat} />
  </span>
);

export const Post = ({ seat }: { seat: number }) => (
  <span class={`post s${seat}`}>
    <Icon name="post" />
    <Emblem seat={seat} />
  </span>
);

export const Figure = ({ seat }: { seat: number }) => (
  <span class={`figure s${seat}`}>
    <Icon name="figure" />
    <Emblem seat={seat} />
  </span>
);

/** A player's name after their symbol. */
export const Who = ({ seat, name }: { seat: number; name: string }) => (
  <span class={`who s${seat}`}>
    <Chip seat={seat} />
    <bdi translate={false}>{name}</bdi>
  </span>
);
