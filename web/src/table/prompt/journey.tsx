/** A journey's draft, in the prompt. */
import type { Post as Posted, Route } from "../../api/story";
import { Arrow, Bag, Icon, itemsOf, Points, Post } from "../../art";
import { COMPONENTS, sum } from "../../components";
import { placeName } from "../../i18n/names";
import { type Draft, waysTo } from "../play/draft";
import { useScene } from "../scene";
import { Fare, Fee, Final, Gets } from "./Receipt";
import { receipt as words } from "./words";

function Price({ route, fee = 0 }: { route: Route; fee?: number }) {
  const price = sum({ coin: route.fare + fee }, route.tolls);
  return itemsOf(price).length ? <Bag bag={price} ones /> : <small>{words.free()}</small>;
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

export function JourneyReceipt({ draft }: { draft: Draft }) {
  const outcome = draft.outcome ?? draft.now.value;
  const routes = draft.legs.value.flatMap(({ route }) => route ?? []);
  // Each figure's legs join up; the Polos make two trips.
  const trips = routes.reduce<{ from: string; to: string }[]>((made, { from, to }) => {
    const trip = made.findLast((other) => other.to === from);
    return [...made.filter((other) => other !== trip), { from: trip?.from ?? from, to }];
  }, []);
  const points = outcome.events.flatMap((event) =>
    event.type === "gain" && event.source.kind === "post" ? event.bag : [],
  );
  const { position } = useScene();
  const takesLead =
    position.round < 5 && draft.origin.position.next_start_player !== position.next_start_player;
  const stepsLeft = draft.underWay && draft.task?.left;
  return (
    <div class="receipt">
      {trips.map(({ from, to }, at) => (
        <b key={at} class="receipt-title">
          {placeName(from)} <Arrow /> {placeName(to)}
        </b>
      ))}
      <Fee {...draft.placement} />
      <Fare steps={routes.flatMap(({ path }) => path).length} {...outcome} />
      {outcome.posts.map((post, at) => (
        <Gets key={at}>
          <NewPost {...post} named={outcome.posts.length > 1} />
        </Gets>
      ))}
      {points.length > 0 && <Bag bag={sum(...points)} />}
      {outcome.relocations > 0 && <span class="final">{words.toMove({ n: outcome.relocations })}</span>}
      {!outcome.posts.length && !outcome.relocations && <span class="remark">{words.noPost()}</span>}
      {takesLead && <i>{words.starts({ n: position.round + 1 })}</i>}
      {stepsLeft ? <i>{words.stepsLeft({ n: stepsLeft })}</i> : null}
      <Final reveals={outcome.reveals} />
    </div>
  );
}

/** What tells a way from the others to the same place. */
function wayName(route: Route, ways: Route[]): string {
  const rivals = ways.filter((other) => other !== route);
  if (rivals.every(({ from }) => from !== route.from)) return words.from({ place: placeName(route.from) });
  const stops = route.path.slice(0, -1);
  const shared = (place: string) => rivals.filter(({ path }) => path.includes(place)).length;
  const [own] = stops.toSorted(
    (a, b) => shared(a) - shared(b) || +a.startsWith("oasis") - +b.startsWith("oasis"),
  );
  const via = own ? words.via({ place: placeName(own) }) : words.direct();
  return rivals.some(({ from }) => from !== route.from) ? `${placeName(route.from)} · ${via}` : via;
}

/** The other ways to where the last click led. */
export function Ways({ draft }: { draft: Draft }) {
  const { decision } = useScene();
  const legs = draft.legs.value;
  const { route: chosen, ways = [] } = legs.at(-1) ?? {};
  if (ways.length < 2) return null;
  return (
    <div class="choices">
      {ways.map((route) => (
        <button
          key={route.moves.join()}
          type="button"
          class="choice"
          data-way={route.moves.join()}
          aria-pressed={route === chosen}
          onClick={() => decision.run(() => draft.go(ways, legs.slice(0, -1), route))}
        >
          <span class="choice-text">
            {wayName(route, ways)}
            <Price route={route} />
          </span>
        </button>
      ))}
    </div>
  );
}

/** For fingers: where the journey can end, as priced buttons, new posts first. */
export function Destinations() {
  const { decision, goals } = useScene();
  const draft = decision.draft.value;
  if (draft?.kind !== "journey") return null;
  const reached = draft.legs.value.findLast(({ route }) => route)?.route?.to;
  const trips = [...new Set(draft.origin.options.routes.map(({ to }) => to))]
    .map((place) => waysTo(place, draft.origin.options))
    .flatMap((ways) => (ways[0] ? { ways, route: ways[0], opens: ways[0].posts.includes(ways[0].to) } : []))
    .sort((a, b) => +b.opens - +a.opens);
  return (
    <div class="trips">
      {trips.map(({ ways, route, opens }) => (
        <button
          key={route.to}
          type="button"
          class={opens ? "choice" : "choice plain"}
          data-trip={route.to}
          aria-pressed={route.to === reached}
          onClick={() => decision.run(() => draft.go(ways, []))}
        >
          <b>
            {opens && goals.some(({ id }) => COMPONENTS.goals[id]?.places.includes(route.to)) && (
              <Icon name="goal" />
            )}
            {placeName(route.to)}
          </b>
          <Price route={route} fee={draft.placement?.fee} />
        </button>
      ))}
    </div>
  );
}
