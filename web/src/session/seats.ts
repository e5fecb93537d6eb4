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

/** A function from a seat to its name, which is its colour unless somebody gave one. */
export function useSeatName(): (seat: number) => string {
  const sitters = useContext(Sitters);
  return (seat) => sitters[seat - 1]?.name || colourName(seat);
}
