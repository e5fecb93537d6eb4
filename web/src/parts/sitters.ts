import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { colourName } from "../i18n/names";

const ALIKE = new Intl.Collator("en", { sensitivity: "base" });

/** Who sits at a seat. */
export interface Occupant {
  /** "" for none. */
  name: string;
  bot?: string;
  /** A person whose page is not connected. */
  away?: boolean;
}

/** By seat, seat 1 first. */
export const Sitters = createContext<Occupant[]>([]);

export const useSitter = (seat: number): Occupant => useContext(Sitters)[seat - 1] ?? { name: "" };

/** A seat goes by its colour unless somebody gave it a name. So does a bot's. */
export const seatName = (seat: number, given?: string) => given || colourName(seat);

/** With its colour too, where another seat has the same name: a screen reader tells no colours. */
export function nameAmong(seat: number, sitters: readonly { name: string }[]): string {
  const name = seatName(seat, sitters[seat - 1]?.name);
  const namesakes = sitters.filter(
    (other, index) => ALIKE.compare(seatName(index + 1, other.name), name) === 0,
  );
  return namesakes.length > 1 && sitters[seat - 1]?.name ? `${name} (${colourName(seat)})` : name;
}

export function useSeatName(): (seat: number) => string {
  const sitters = useContext(Sitters);
  return (seat) => nameAmong(seat, sitters);
}
