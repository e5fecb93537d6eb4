/** The player's own character, supply and contracts. */
import "./mat.css";
import type { PlayerMat } from "../../api/answers.generated";
import { Arrow, Bag, ContractCard, Icon, itemsOf, Points } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { COMPONENTS } from "../../components";
import { bagText, characterName, characterPower } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { explainText } from "../../parts/explain/explain";
import { useScene } from "../scene";
import { Explained, Lock, Thing } from "../Thing";
import { Drawer, Heading, PostsLeft, Track } from "./parts";

export function Identity() {
  const { position, me } = useScene();
  return (
    <div class="identity" data-anchor={`seat:${me.seat}`}>
      <Heading player={me} />
      <p class="standing">
        <Track player={me} />
        <Explained id="score">
          {(position.winners.length ? t.mat.inAll : t.mat.ifOver)({ points: <b>{me.score.total}</b> })}
        </Explained>
      </p>
    </div>
  );
}

export function Supply() {
  const { me } = useScene();
  const all = me.posts.length + me.posts_left;
  const scoring = Object.entries(COMPONENTS.post_vp).filter(
    ([n]) => Number(n) > me.posts.length && Number(n) <= all,
  );
  return (
    <div class="supply">
      <PostsLeft player={me} />
      {scoring.slice(0, 2).map(([n, points]) => (
        <small key={n} data-explain="posts">
          {t.mat.nth({ n: Number(n) })}
          <Points n={points} />
        </small>
      ))}
      <Drawer player={me} />
      {me.score.contracts > 0 && (
        <small data-explain="completed">
          {t.mat.most()}
          <Points n={me.score.contracts} />
        </small>
      )}
    </div>
  );
}

function HeldContract({ id, lacks }: PlayerMat["contracts"][number]) {
  const { me, decision } = useScene();
  const [option] = decision.fitting(`held:${id}`);
  const lacking = itemsOf(lacks).length > 0;
  const proposed = decision.proposal.value?.now.value.position.players[me.seat - 1]?.contracts;
  const soon =
    decision.intent.value?.option.enables?.includes(id) ||
    proposed?.some((contract) => contract.id === id && !itemsOf(contract.lacks).length);
  const verb = option && (option.kind === "discard" ? t.mat.discard() : t.mat.complete());
  const status = verb ?? (lacking ? t.mat.lacksBag({ bag: bagText(lacks) }) : t.mat.readyNow());
  const mood = option?.kind === "discard" ? "parting" : !lacking ? "ready" : soon ? "soon" : "";
  return (
    <Thing target={`held:${id}`} explain={id} label={`${explainText(id)} ${status}`}>
      <ContractCard id={id} missing={lacks} open>
        <span class={`lack ${mood}`}>
          {verb || !lacking ? (
            <>
              <Icon name={mood === "parting" ? "close" : "check"} />
              <b>{status}</b>
              {option?.reveals && <Lock />}
            </>
          ) : (
            <>
              {itemsOf(lacks).length < (soon ? 2 : 4) && <span class="lack-word">{t.mat.lacks()}</span>}
              <Bag bag={lacks} ones />
              {soon && <Arrow />}
              {soon && <b>{t.mat.ready()}</b>}
            </>
          )}
        </span>
      </ContractCard>
    </Thing>
  );
}

export function Held() {
  const { me } = useScene();
  return (
    <div class="held" data-area="held" data-anchor={`held:${me.seat}`}>
      {me.contracts.map((contract) => (
        <HeldContract key={contract.id} {...contract} />
      ))}
      {[0, 1].slice(me.contracts.length).map((place) => (
        <i key={place} class="gap">
          {t.mat.noContract()}
        </i>
      ))}
    </div>
  );
}

/** The characters on offer in the draft. */
export function Characters() {
  const { position } = useScene();
  return (
    <div class="cast">
      {position.draft.map((id) => (
        <Thing key={id} target={`choose:${id}`} explain={id} label={explainText(id)}>
          <Portrait character={id} />
          <span>
            <b>{characterName(id)}</b>
            <i>{characterPower(id)}</i>
          </span>
        </Thing>
      ))}
    </div>
  );
}
