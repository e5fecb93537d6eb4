import type { PlayerMat } from "../../api/answers.generated";
import { ContractSlip, Die, Icon, itemsOf } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { COMPONENTS } from "../../components";
import { listText } from "../../i18n/formats";
import { itemText, placeName } from "../../i18n/names";
import { useSeatName } from "../../parts/sitters";
import { changesOf } from "../play/changes";
import { rivalsOf, useFacts, useScene } from "../scene";
import { Explained } from "../Thing";
import { Drawer, Heading, PostsLeft, Track } from "./parts";
import { Change, Stock } from "./Stock";

const Dice = ({ player: { seat, dice } }: { player: PlayerMat }) => (
  <span class="their-dice" data-anchor={`dice:${seat}`}>
    {dice.map((die, place) => (
      <Die key={place} die={die} seat={seat} />
    ))}
  </span>
);

/** Where goals are open, at the end and in the viewer, a flag for each tells of it. */
const OpenGoals = ({ player }: { player: PlayerMat }) =>
  player.goals.length === 2 &&
  player.goals.map(({ id, reached }) => (
    <span
      key={id}
      class={reached.length === 2 ? "their-goal reached" : "their-goal"}
      role="img"
      aria-label={listText(COMPONENTS.goals[id]?.places.map(placeName) ?? [])}
      tabIndex={-1}
      data-explain={id}
    >
      <Icon name={reached.length === 2 ? "check" : "goal"} />
    </span>
  ));

function Rival({ player }: { player: PlayerMat }) {
  const { seat, contracts } = player;
  const toMove = useFacts(({ position }) => position.to_move === seat);
  return (
    <section class={`rival s${seat}`} aria-current={toMove} data-anchor={`seat:${seat}`}>
      <Heading player={player} />
      <Track player={player} />
      <Dice player={player} />
      <span class="tallies">
        <OpenGoals player={player} />
        <PostsLeft player={player} />
        <Drawer player={player} />
      </span>
      <Stock player={player} />
      <div class="slips" data-anchor={`held:${seat}`}>
        {contracts.slice(-2).map(({ id, lacks }) => (
          <Explained key={id} id={id}>
            <ContractSlip id={id} missing={lacks} />
          </Explained>
        ))}
        {[0, 1].slice(contracts.length).map((place) => (
          <span key={place} class="gap" />
        ))}
      </div>
    </section>
  );
}

export const Rivals = () => (
  <div class="rivals" data-area="rivals">
    {useFacts(rivalsOf).map((player) => (
      <Rival key={player.seat} player={player} />
    ))}
  </div>
);

/** A rival in a phone's top strip. What they have just gained passes beside their points. */
export function RivalBadge({ player, onClick }: { player: PlayerMat; onClick: () => void }) {
  const { position, events } = useScene();
  const { seat, character, vp } = player;
  const [gained] = itemsOf(changesOf(events)[seat] ?? {}).find(([, n]) => n > 0) ?? [];
  return (
    <button
      type="button"
      class={`badge s${seat}`}
      aria-label={`${useSeatName()(seat)}, ${itemText("vp", vp)}`}
      aria-current={position.to_move === seat}
      data-anchor={`seat:${seat}`}
      data-explain={character}
      onClick={onClick}
    >
      <Portrait character={character} seat={seat} />
      <span class="badge-facts">
        <b>{vp}</b>
        <Dice player={player} />
      </span>
      <Change seat={seat} item={gained ?? "coin"} icon />
    </button>
  );
}
