import "./players.css";
import { useMemo } from "preact/hooks";
import type { PlayerMat } from "../../api/answers.generated";
import { Icon, numeral } from "../../art";
import type { Item } from "../../components";
import { itemText } from "../../i18n/names";
import { changesOf } from "../play/changes";
import { useScene } from "../scene";

const STOCK = ["coin", "camel", "pepper", "silk", "gold"] as const;

/** What the move being previewed would change or, for a moment, what the last one did. */
export function Change({ seat, item, icon }: { seat: number; item: Item; icon?: boolean }) {
  const { decision, events } = useScene();
  const past = useMemo(() => ({ changes: changesOf(events), until: performance.now() + 2400 }), [events]);
  const foreseen = decision.changes.value;
  const n = (foreseen ?? (performance.now() < past.until ? past.changes : {}))[seat]?.[item];
  if (!n) return null;
  return (
    <em key={foreseen ? 0 : past.until} class={`delta ${n > 0 ? "up" : "down"} ${foreseen ? "" : "passing"}`}>
      {n > 0 ? `+${n}` : numeral(n)}
      {icon && <Icon name={item} />}
    </em>
  );
}

export function Stock({ player }: { player: PlayerMat }) {
  const { me } = useScene();
  const mine = player.seat === me.seat;
  return (
    <div class={mine ? "stock" : "wares"} data-area={mine ? "stock" : undefined}>
      {STOCK.map((item) => (
        <span
          key={item}
          class={player[item] ? "good" : "good none"}
          role="img"
          aria-label={itemText(item, player[item])}
          tabIndex={-1}
          data-explain={`item:${item}`}
          data-anchor={`stock:${player.seat}:${item}`}
        >
          <Icon name={item} />
          <b class={player[item] > 99 ? "hoard" : undefined}>{player[item]}</b>
          <Change seat={player.seat} item={item} />
        </span>
      ))}
    </div>
  );
}
