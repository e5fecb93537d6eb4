/** A place on the map, with its cards or tile, its posts, and whoever stands there. */
import { Arrow, Bag, BonusTile, Figure, Icon, IncomeTile, Points, Post } from "../../art";
import { type Point, share, spot } from "../../art/map/layout";
import { COMPONENTS } from "../../components";
import { listText } from "../../i18n/formats";
import { placeName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../../parts/sitters";
import { parse } from "../play/targets";
import { useScene } from "../scene";
import { Explained, Thing } from "../Thing";
import { Card } from "./spaces";

function offset(id: string, [x, y]: Point) {
  const { at } = spot(id);
  return { left: `${x - at[0]}px`, top: `${y - at[1]}px` };
}

function Name({ id, at }: { id: string; at: Point }) {
  const { me, decision, position } = useScene();
  const { goals } = me;
  const pointed = parse(decision.pointed.value ?? "");
  const previewed = [...decision.goals.value, pointed.kind === "goal" ? pointed.id : ""];
  const naming = goals.filter((goal) => COMPONENTS.goals[goal.id]?.places.includes(id));
  const goal =
    position.phase === "keep" && goals.length > 2
      ? naming.some((goal) => previewed.includes(goal.id))
      : naming.length > 0;
  return (
    <span class={`place-name ${goal ? "goal" : naming.length ? "maybe" : ""}`} style={offset(id, at)}>
      {naming.length > 0 && <Icon name={me.posts.includes(id) ? "check" : "goal"} />}
      {placeName(id)}
    </span>
  );
}

function Slots({ at, coming }: { at: Point; coming: boolean }) {
  const { position, me } = useScene();
  return (
    <Explained id="beijing" class="slots" style={offset("beijing", at)}>
      <span class="slots-name">{placeName("beijing")}</span>
      {COMPONENTS.beijing_vp.map((points, slot) => {
        const seat = position.beijing[slot];
        const ghost = coming && slot === position.beijing.length;
        return (
          <span key={points} class="slot">
            <span class={ghost ? "coming" : undefined} data-anchor={seat && `post:${seat}:beijing`}>
              {seat || ghost ? <Post seat={seat ?? me.seat} /> : <Icon name="post" class="empty" />}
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

export function Place({ id }: { id: string }) {
  const { position, me, decision, slot } = useScene();
  const seatName = useSeatName();
  const { at, name, cards, income, slots, posts, figures } = spot(id);
  const kind = COMPONENTS.places[id]?.kind;
  const [tile, incomeTile] = [position.tiles[id], position.incomes[id]];
  const owners = position.players.filter((player) => player.posts.includes(id)).map(({ seat }) => seat);
  const standing = position.players.flatMap(({ seat, figures }) =>
    figures.filter((place) => place === id).map(() => seat),
  );

  const proposal = decision.proposal.value;
  const proposed = proposal?.outcome?.posts ?? [];
  const coming = proposed.some(({ place }) => place === id);
  const leaving = proposed.some(({ from }) => from === id);
  const arriving =
    proposal?.now.value.position.players[me.seat - 1]?.figures.includes(id) && !me.figures.includes(id);

  // On the way there the receipt says all, and a tooltip would hide the road.
  const target = `place:${id}`;
  const state = decision.stateOf(target);
  const inReach = (proposal || decision.dice.length > 0) && state !== "idle" && state !== "closed";
  const label = [
    placeName(id),
    me.goals.some((goal) => COMPONENTS.goals[goal.id]?.places.includes(id)) && t.board.goal(),
    owners.length && t.board.posts({ who: listText(owners.map(seatName)) }),
    standing.length && t.board.figures({ who: listText(standing.map(seatName)) }),
  ];
  return (
    <div class={`spot spot-${kind} spot-${id}`} style={share(at)}>
      <Thing
        target={target}
        class="place"
        explain={inReach ? undefined : id}
        label={label.filter(Boolean).join(", ")}
      >
        <Icon name={`at-${kind === "town" || kind === "oasis" ? kind : id}`} />
        {name && <Name id={id} at={name} />}
      </Thing>
      {slots && <Slots at={slots} coming={coming} />}
      {position.cards[id]?.map((card, order) => (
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
              class={leaving && seat === me.seat ? "leaving" : undefined}
              data-anchor={`post:${seat}:${id}`}
            >
              <Post seat={seat} />
            </span>
          ))}
          {coming && (
            <span class="coming">
              <Post seat={me.seat} />
            </span>
          )}
        </span>
      )}
      {(arriving ? [...standing, me.seat] : standing).map((seat, order) => (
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
