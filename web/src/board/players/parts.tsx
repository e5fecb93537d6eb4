/** What every player's panel shows, one's own or a rival's. */
import "./players.css";
import type { PlayerMat } from "../../api/answers.generated";
import { Completed, Points, Post } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { botName, characterName, characterPower, itemText } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { TimeUsed } from "../../parts/clock/Clocks";
import { useSeatName, useSitter } from "../../parts/sitters";
import { Explained } from "../Thing";
import { Change } from "./Stock";

export function Heading({ player: { seat, character } }: { player: PlayerMat }) {
  const name = useSeatName()(seat);
  const { bot, away } = useSitter(seat);
  const remark = bot ? botName(bot) : away && t.mat.away();
  return (
    <>
      <Explained id={character ?? ""} class="likeness">
        <Portrait character={character} seat={seat} />
      </Explained>
      <div class="heading" data-explain={character}>
        <h2>
          <bdi>{name}</bdi>
          {remark && remark !== name && <small>{remark}</small>}
          <TimeUsed seat={seat} />
        </h2>
        {character && <p class="character">{characterName(character)}</p>}
        {character && <p class="power">{characterPower(character)}</p>}
      </div>
    </>
  );
}

export const Track = ({ player: { seat, vp, score } }: { player: PlayerMat }) => (
  <span
    class="track"
    tabIndex={-1}
    data-explain="item:vp"
    data-note={t.mat.total({ points: itemText("vp", score.total) })}
    data-anchor={`stock:${seat}:vp`}
  >
    <Points n={vp} big />
    <Change seat={seat} item="vp" />
  </span>
);

export const PostsLeft = ({ player: { seat, posts_left: n } }: { player: PlayerMat }) => (
  <span
    class="tally"
    role="img"
    aria-label={t.mat.postsLeft({ n })}
    tabIndex={-1}
    data-explain="posts"
    data-anchor={`supply:${seat}`}
  >
    <Post seat={seat} />
    <b>{n}</b>
  </span>
);

export const Drawer = ({ player: { seat, completed } }: { player: PlayerMat }) => (
  <span
    class="tally"
    role="img"
    aria-label={t.mat.completed({ n: completed })}
    tabIndex={-1}
    data-explain="completed"
    data-anchor={`drawer:${seat}`}
  >
    <Completed />
    <b>{completed}</b>
  </span>
);
