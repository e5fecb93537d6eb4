/** A journey's proposal, in the prompt. */
import type { Post as Posted } from "../../api/answers.generated";
import { Arrow, Bag, Icon, itemsOf, Points, Post } from "../../art";
import { COMPONENTS, sum } from "../../components";
import { listText } from "../../i18n/formats";
import { placeName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import type { Proposal } from "../play/proposal";
import {
  isDetour,
  legsOf,
  MOST_WAYS,
  movesOf,
  priceOf,
  type Trip,
  textOf,
  tripsOf,
  type Way,
  waysTo,
} from "../play/ways";
import { useScene } from "../scene";
import { Fare, Fee, Final, Gets } from "./Receipt";

const isOasis = (place: string) => COMPONENTS.places[place]?.kind === "oasis";

/** Named by its cities and towns, or else by its oases. */
function Detour({ path }: Trip) {
  const stops = [...new Set(path.slice(0, -1))];
  const named = stops.every(isOasis) ? stops : stops.filter((place) => !isOasis(place));
  return <span class="detour">{t.receipt.detour({ places: listText(named.map(placeName)) })}</span>;
}

function Price({ way, fee = 0 }: { way: Way; fee?: number }) {
  const price = sum({ coin: fee }, priceOf(legsOf(way)));
  return itemsOf(price).length ? <Bag bag={price} ones /> : <small>{t.receipt.free()}</small>;
}

const NewPost = ({ seat, place, from, reward, beijing_vp, named }: Posted & { named: boolean }) => (
  <span class="new-post">
    <Post seat={seat} />
    {from && (
      <>
        <s>{placeName(from)}</s>
        <Arrow />
      </>
    )}
    {(named || from || !(reward || beijing_vp)) && placeName(place)}
    {reward && <Bag bag={reward} ones />}
    {beijing_vp ? <Points n={beijing_vp} /> : null}
  </span>
);

export function JourneyReceipt({ proposal }: { proposal: Proposal }) {
  const outcome = proposal.outcome ?? proposal.now.value;
  const trips = tripsOf(proposal.legs.value);
  const points = outcome.events.flatMap((event) =>
    event.type === "gain" && event.source.kind === "post" ? event.bag : [],
  );
  const { position } = useScene();
  const takesLead =
    position.round < 5 && proposal.origin.position.next_start_player !== position.next_start_player;
  const stepsLeft = proposal.underWay && proposal.task?.left;
  return (
    <div class="receipt">
      {trips.map(({ from, to }, at) => (
        <b key={at} class="receipt-title">
          {placeName(from)} <Arrow /> {placeName(to)}
        </b>
      ))}
      {trips.map((trip, at) => isDetour(trip, proposal.origin.options) && <Detour key={at} {...trip} />)}
      <Fee {...proposal.placement} />
      <Fare steps={trips.flatMap(({ path }) => path).length} {...outcome} />
      {outcome.posts.map((post, at) => (
        <Gets key={at}>
          <NewPost {...post} named={outcome.posts.length > 1} />
        </Gets>
      ))}
      {points.length > 0 && <Bag bag={sum(...points)} />}
      {outcome.relocations > 0 && <span class="final">{t.receipt.toMove({ n: outcome.relocations })}</span>}
      {!outcome.posts.length && !outcome.relocations && <span class="remark">{t.receipt.noPost()}</span>}
      {takesLead && <i>{t.receipt.starts({ n: position.round + 1 })}</i>}
      {stepsLeft ? <i>{t.receipt.stepsLeft({ n: stepsLeft })}</i> : null}
      <Final reveals={outcome.reveals} />
    </div>
  );
}

/** What tells a way from the others to the same place. */
function wayName(way: Way, ways: Way[]): string {
  const tripsIn = (each: Way) => tripsOf(legsOf(each));
  const others = ways.filter((other) => other !== way).map(tripsIn);
  if (others.every((trips) => trips.length < tripsIn(way).length)) return t.receipt.both();
  const trip = tripsIn(way).at(-1) as Trip;
  const rivals = others.flatMap((trips) => trips.slice(-1));
  if (rivals.every(({ from }) => from !== trip.from)) return t.receipt.from({ place: placeName(trip.from) });
  const shared = (place: string) => rivals.filter(({ path }) => path.includes(place)).length;
  const [own] = trip.path.slice(0, -1).toSorted((a, b) => shared(a) - shared(b) || +isOasis(a) - +isOasis(b));
  const via =
    own && shared(own) < rivals.length ? t.receipt.via({ place: placeName(own) }) : t.receipt.direct();
  return rivals.some(({ from }) => from !== trip.from) ? `${placeName(trip.from)} · ${via}` : via;
}

/** All that the last click could have meant, each with the whole journey's price. */
export function Ways({ proposal }: { proposal: Proposal }) {
  const { decision } = useScene();
  const ways = proposal.ways.value;
  if (ways.length < 2) return null;
  return (
    <div class="choices">
      {ways.map((way) => {
        const moves = textOf(way);
        return (
          <button
            key={moves}
            type="button"
            class="choice"
            data-way={moves}
            aria-pressed={moves === movesOf(proposal.legs.value).join()}
            onClick={() => decision.run(() => proposal.go(ways, way))}
          >
            <span class="choice-text">
              {wayName(way, ways)}
              <Price way={way} />
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** For fingers: where the journey can end, as priced buttons, new posts first. Picked dice are enough. */
export function Destinations() {
  const { decision, me } = useScene();
  const proposal = decision.proposal.value;
  const journey = proposal
    ? { fee: proposal.placement?.fee, options: proposal.origin.options }
    : decision.pickedJourney;
  // Beside the posts that could move, they would make two rows of places.
  if (!journey || proposal?.kind === "trades" || proposal?.relocating) return null;
  const reached = proposal?.legs.value.findLast(({ route }) => route)?.route?.to;
  const trips = [...new Set(journey.options.routes.map(({ to }) => to))]
    .map((place) => waysTo(place, journey.options).slice(0, MOST_WAYS))
    .flatMap((ways) =>
      ways.slice(0, 1).map((way) => ({ ...way, ways, opens: way.route.posts.includes(way.route.to) })),
    )
    .sort((a, b) => +b.opens - +a.opens);
  return (
    <div class="trips">
      {trips.map(({ ways, kept, route, opens }) => (
        <button
          key={route.to}
          type="button"
          class={opens ? "choice" : "choice plain"}
          data-trip={route.to}
          aria-pressed={route.to === reached}
          onClick={() =>
            proposal ? decision.run(() => proposal.go(ways)) : decision.click(`place:${route.to}`, false)
          }
        >
          <b>
            {opens && me.goals.some(({ id }) => COMPONENTS.goals[id]?.places.includes(route.to)) && (
              <Icon name="goal" />
            )}
            {placeName(route.to)}
          </b>
          <Price way={{ kept, route }} fee={journey.fee} />
        </button>
      ))}
    </div>
  );
}
