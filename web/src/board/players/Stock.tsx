import "./players.css";
import { useMemo } from "preact/hooks";
import type { PlayerMat } from "../../api/answers.generated";
import { Icon, numeral } from "../../art";
import type { Item } from "../../components";
import { itemText } from "../../i18n/names";
import { changesOf } from "../play/changes";
import { useFacts, usePart } from "../scene";

const STOCK = ["coin", "camel", "pepper", "silk", "gold"] as const;

/** What the move being previewed would change or, for a moment, what the last one did. */
export function Change({ seat, item, icon }: { seat: number; item: Item; icon?: boolean }) {
  const events = usePart(({ events }) => (changesOf(events)[seat]?.[item] ? events : null));
  const until = useMemo(() => performance.now() + 2400, [events]);
  const { n, foreseen } = useFacts(({ decision, events }) => {
    const foreseen = decision.changes.value;
    const n = (foreseen ?? (performance.now() < until ? changesOf(events) : {}))[seat]?.[item];
    return n ? { n, foreseen: foreseen !== null } : {};
  });
  if (!n) return null;
  return (
    <em key={foreseen ? 0 : until} class={`delta ${n > 0 ? "up" : "down"} ${foreseen ? "" : "passing"}`}>
      {n > 0 ? `+${n}` : numeral(n)}
      {icon && <Icon name={item} />}
    </em>
  );
}

export function Stock({ player }: { player: PlayerMat }) {
  const mine = useFacts(({ me }) => me.seat === player.seat);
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
