/** The action spaces beside the bazaar, and the city cards. */
import "./spaces.css";
import type { ComponentChildren, CSSProperties } from "preact";
import { Arrow, Bag, CityCard, Die, Item, Socket } from "../../art";
import { COMPONENTS } from "../../components";
import { placeName, spaceName } from "../../i18n/names";
import { explainText } from "../../parts/explain/explain";
import { ofKind } from "../play/targets";
import { useFacts, useScene } from "../scene";
import { Thing } from "../Thing";
import { Fee, Pile, usePlaced, useSpaceLabel } from "./Pile";

export function Space({ id, children }: { id: string; children: ComponentChildren }) {
  return (
    <Thing
      target={`space:${id}`}
      class={`action ${id} space ${id === "khan" ? "brown" : "blue"}`}
      explain={id}
      label={useSpaceLabel(id, spaceName(id))}
    >
      <span class="action-name">{spaceName(id)}</span>
      <Fee space={id} />
      {children}
    </Thing>
  );
}

export const Coins = () => (
  <Space id="coins">
    <span class="action-line">
      <Pile space="coins" />
      <Arrow />
      <span class="gain">
        <Bag bag={COMPONENTS.space_rewards.coins} />
      </span>
    </span>
  </Space>
);

export function Khan() {
  const placed = usePlaced("khan");
  return (
    <Space id="khan">
      <span class="action-line">
        {[0, 1, 2, 3].map((slot) => (
          <span
            key={slot}
            class="khan-slot"
            data-anchor={slot === placed.length - 1 ? "placed:khan" : undefined}
          >
            {placed[slot] ? <Die die={placed[slot].dice[0] ?? ""} seat={placed[slot].seat} /> : <Socket />}
          </span>
        ))}
        <Arrow />
        <span class="gain">
          <Bag bag={COMPONENTS.space_rewards.khan} ones />
        </span>
      </span>
    </Space>
  );
}

export function Travel() {
  const fares = COMPONENTS.travel_fare;
  const steps = useFacts(({ decision }) => {
    const proposed = decision.proposal.value?.placement;
    const ready = decision.stateOf("space:travel") === "lit" ? decision.fitting("space:travel") : [];
    const journeys = proposed?.space === "travel" ? [proposed] : ofKind(ready, "place");
    return Math.max(0, ...journeys.map(({ value }) => value));
  });
  return (
    <Space id="travel">
      <Pile space="travel" />
      <span class="fares">
        {fares.map((_, at) => (
          <span key={at} class={at < steps ? "open" : undefined}>
            <Item kind="move" n={at + 1} ones />
          </span>
        ))}
        {[...new Set(fares)].map((fare) => (
          <span
            key={fare}
            class={fares.indexOf(fare) < steps ? "price open" : "price"}
            style={{ gridColumn: `span ${fares.filter((other) => other === fare).length}` }}
          >
            <Item kind="coin" n={fare} />
          </span>
        ))}
      </span>
    </Space>
  );
}

export function Card({ id, city, style }: { id: string; city: string; style?: CSSProperties }) {
  const [placed] = usePlaced(id);
  const label = useSpaceLabel(id, placeName(city));
  return (
    <Thing
      target={`space:${id}`}
      class="card"
      style={style}
      explain={id}
      label={`${label}. ${explainText(id)}`}
    >
      <CityCard id={id}>
        {placed && (
          <span class="pile-top" data-anchor={`placed:${id}`}>
            <Die die={placed.dice[0] ?? ""} seat={placed.seat} />
          </span>
        )}
      </CityCard>
    </Thing>
  );
}

/** The cards of the cities where the player has a post, for a phone, whose map is on another tab. */
export function OwnCards() {
  const { position, me } = useScene();
  const cards = me.posts.flatMap((city) => (position.cards[city] ?? []).map((id) => ({ id, city })));
  return (
    <div class="own-cards" hidden={!cards.length}>
      {cards.map(({ id, city }) => (
        <div key={id}>
          <i>{placeName(city)}</i>
          <Card id={id} city={city} />
        </div>
      ))}
    </div>
  );
}
