/** The player's dice, and the bonus actions that change them. */
import "./mat.css";
import { Arrow, Bag, Die, Item, Socket } from "../../art";
import { COMPONENTS } from "../../components";
import { dieText, spaceName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { explainText } from "../../parts/explain/explain";
import { useScene } from "../scene";
import { Lock, Thing } from "../Thing";

const CAMEL_ACTIONS = [
  { kind: "reroll", explain: "reroll", price: COMPONENTS.prices.reroll },
  { kind: "adjust", explain: "adjust", price: COMPONENTS.prices.adjust },
  { kind: "buy_black", explain: "black", price: COMPONENTS.prices.black_die },
] as const;

export function Hand() {
  const { position, me } = useScene();
  return (
    <div
      class="hand"
      data-area="dice"
      data-anchor={`dice:${me.seat}`}
      style={{ "--count": String(me.dice.length) }}
    >
      {me.dice.map((die, place) => (
        <Thing key={`${place} ${die}`} target={`die:${place}`} label={dieText(die)}>
          <Die die={die} seat={me.seat} />
        </Thing>
      ))}
      {!me.dice.length && position.phase === "turn" && <i>{t.mat.noDice()}</i>}
    </div>
  );
}

export function BonusActions() {
  const { position, decision } = useScene();
  return (
    <div class="tokens" data-area="bonus">
      <Thing target="space:purse" class="token" explain="purse" label={explainText("purse")}>
        <span>{spaceName("purse")}</span>
        <span>
          <Socket />
          <Arrow />
          <Bag bag={COMPONENTS.space_rewards.purse} />
        </span>
      </Thing>
      {CAMEL_ACTIONS.map(({ kind, explain, price }) => (
        <Thing
          key={kind}
          target={`bonus:${kind}`}
          class="token"
          explain={explain}
          label={explainText(explain)}
        >
          <span>
            {t.mat[kind]()}
            {kind === "buy_black" && <small>({position.black_dice})</small>}
          </span>
          <span>
            <Item kind="camel" n={-(price.camel ?? 0)} />
            {decision.fitting(`bonus:${kind}`, []).some((option) => option.reveals) && <Lock />}
          </span>
        </Thing>
      ))}
    </div>
  );
}
