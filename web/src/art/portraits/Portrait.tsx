import "./portrait.css";
import { Chip } from "../pieces";
import sprites from "./portraits.svg";

document.body.append(new DOMParser().parseFromString(sprites, "image/svg+xml").documentElement);

/** A character's medallion, in a seat's colour and with its symbol. --p sets its size. */
export function Portrait({ character, seat }: { character: string | null; seat?: number }) {
  return (
    <span class={`portrait ${seat ? `s${seat}` : "unseated"}`}>
      <svg viewBox="0 0 64 64" aria-hidden="true">
        {character ? (
          <use href={`#portrait-${character}`} />
        ) : (
          <path
            d="M6 66C7 53 17 49 26 45 17 36 19 13 32 13S47 36 38 45C47 49 57 53 58 66Z"
            fill="#1d110866"
          />
        )}
      </svg>
      {seat && <Chip seat={seat} />}
    </span>
  );
}
