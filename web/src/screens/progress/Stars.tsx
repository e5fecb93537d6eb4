import "./progress.css";
import { Icon } from "../../art";
import { LADDER } from "../../parts/seating/Ladder";

/** A rung of the ladder, as the set-up shows the bots. It need not be whole. */
export const Stars = ({ rung, label }: { rung: number; label: string }) => (
  <span class="stars" role="img" aria-label={label} style={{ "--lit": rung / LADDER.length }}>
    {LADDER.map((bot) => (
      <Icon key={bot} name="vp" />
    ))}
  </span>
);
