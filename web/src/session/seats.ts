import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { colourName } from "../i18n/names";

/** Who sits at a seat. */
export interface Sitter {
  /** "" for none. */
  name: string;
  bot?: string;
  /** A person whose page is not connected. */
  away?: boolean;
}

/** By seat, seat 1 first. */
export const Sitters = createContext<Sitter[]>([]);

export const useSitter = (seat: number): Sitter => useContext(Sitters)[seat - 1] ?? { name: "" };

/** A seat goes by its colour unless somebody gave it a name. So does a bot's. */
export const seatName = (seat: number, given?: string) => given || colourName(seat);

export function useSeatName(): (seat: number) => string {
  const sitters = useContext(Sitters);
  return (seat) => seatName(seat, sitters[seat - 1]?.name);
}
