/** A place on the map, with its cards or tile, its posts, and whoever stands there. */
import type { Goal } from "../../api/answers.generated";
import { Arrow, Bag, BonusTile, Figure, Icon, IncomeTile, Points, Post } from "../../art";
import { type Point, share, spot } from "../../art/map/layout";
import { COMPONENTS } from "../../components";
import { listText } from "../../i18n/formats";
import { placeName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../../parts/sitters";
import { type Scene, useFacts, usePart } from "../scene";
import { Explained, Thing } from "../Thing";
import { Card } from "./spaces";

function offset(id: string, [x, y]: Point) {
  const { at } = spot(id);
  return { left: `${x - at[0]}px`, top: `${y - at[1]}px` };
}

function Name({ id, at }: { id: string; at: Point }) {
  const { look, icon } = useFacts(({ me: { goals, posts }, decision, position }) => {
    const naming = goals.filter((goal) => COMPONENTS.goals[goal.id]?.places.includes(id));
    if (!naming.length) return { look: "" };
    const isPreviewed = ({ id }: Goal) =>
      decision.goals.value.includes(id) || decision.pointed.value === `goal:${id}`;
    const isOpen = position.phase === "keep" && goals.length > 2 && !naming.some(isPreviewed);
    return { look: isOpen ? "maybe" : "goal", icon: posts.includes(id) ? "check" : "goal" };
  });
  return (
    <span class={`place-name ${look}`} style={offset(id, at)}>
      {icon && <Icon name={icon} />}
      {placeName(id)}
    </span>
  );
}

function Slots({ at, coming }: { at: Point; coming: boolean }) {
  const { seats, mine } = useFacts(({ position, me }) => ({ seats: position.beijing, mine: me.seat }));
  return (
    <Explained id="beijing" class="slots" style={offset("beijing", at)}>
      <span class="slots-name">{placeName("beijing")}</span>
      {COMPONENTS.beijing_vp.map((points, slot) => {
        const seat = seats[slot];
        const ghost = coming && slot === seats.length;
        return (
          <span key={points} class="slot">
            <span class={ghost ? "coming" : undefined} data-anchor={seat && `post:${seat}:beijing`}>
              {seat || ghost ? <Post seat={seat ?? mine} /> : <Icon name="post" class="empty" />}
            </span>
            <Points n={points} />
          </span>
        );
      })}
      <span class="slots-goods">
        <Bag bag={{ good: COMPONENTS.final_scoring.goods_per_vp }} />
        <Arrow />
        <Points n={1} />
      </span>
    </Explained>
  );
}

function placeOf(id: string, { position, me, decision }: Scene) {
  const proposal = decision.proposal.value;
  const proposed = proposal?.outcome?.posts ?? [];
  return {
    mine: me.seat,
    isGoal: me.goals.some((goal) => COMPONENTS.goals[goal.id]?.places.includes(id)),
    tile: position.tiles[id],
    incomeTile: position.incomes[id],
    laid: position.cards[id] ?? [],
    owners: position.players.filter(({ posts }) => posts.includes(id)).map(({ seat }) => seat),
    standing: position.players.flatMap(({ seat, figures }) =>
      figures.filter((place) => place === id).map(() => seat),
    ),
    coming: proposed.some(({ place }) => place === id),
    leaving: proposed.some(({ from }) => from === id),
    arriving:
      proposal?.now.value.position.players[me.seat - 1]?.figures.includes(id) && !me.figures.includes(id),
  };
}

export function Place({ id }: { id: string }) {
  const { mine, isGoal, tile, incomeTile, laid, owners, standing, coming, leaving, arriving } = useFacts(
    (scene) => placeOf(id, scene),
  );
  const [slot, seatName] = [usePart(({ slot }) => slot), useSeatName()];
  const { at, name, cards, income, slots, posts, figures } = spot(id);
  const kind = COMPONENTS.places[id]?.kind;
  const label = [
    placeName(id),
    isGoal && t.board.goal(),
    owners.length && t.board.posts({ who: listText(owners.map(seatName)) }),
    standing.length && t.board.figures({ who: listText(standing.map(seatName)) }),
  ];
  return (
    <div class={`spot spot-${kind} spot-${id}`} style={share(at)}>
      <Thing target={`place:${id}`} class="place" explain={id} label={label.filter(Boolean).join(", ")}>
        <Icon name={`at-${kind === "town" || kind === "oasis" ? kind : id}`} />
        {name && <Name id={id} at={name} />}
      </Thing>
      {slots && <Slots at={slots} coming={coming} />}
      {laid.map((card, order) => (
        <Card key={card} id={card} city={id} style={offset(id, cards?.[order] ?? at)} />
      ))}
      {slot && cards?.map((corner, order) => slot(`cards.${id}.${order}`, offset(id, corner)))}
      {income && slot?.(`incomes.${id}`, offset(id, income))}
      {income && incomeTile && (
        <Explained id={incomeTile} style={offset(id, income)}>
          <IncomeTile id={incomeTile} />
        </Explained>
      )}
      {posts && (
        <span class="posts" style={offset(id, posts)}>
          {cards && slot?.(`tiles.${id}`)}
          {tile && !coming && (
            <Explained id={tile}>
              <BonusTile id={tile} />
            </Explained>
          )}
          {owners.map((seat) => (
            <span
              key={seat}
              class={leaving && seat === mine ? "leaving" : undefined}
              data-anchor={`post:${seat}:${id}`}
            >
              <Post seat={seat} />
            </span>
          ))}
          {coming && (
            <span class="coming">
              <Post seat={mine} />
            </span>
          )}
        </span>
      )}
      {(arriving ? [...standing, mine] : standing).map((seat, order) => (
        <span
          key={`${seat} ${order}`}
          class={order < standing.length ? "stand" : "stand coming"}
          data-anchor={`figure:${seat}:${id}`}
          style={offset(id, [figures[0] + order * figures[2], figures[1]])}
        >
          <Figure seat={seat} />
        </span>
      ))}
    </div>
  );
}
