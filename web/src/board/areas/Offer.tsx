/** The contracts space and the row beside it. */
import "./spaces.css";
import { ContractCard, Face, Icon } from "../../art";
import { COMPONENTS, CONTRACTS_HELD } from "../../components";
import { explainText } from "../../parts/explain/explain";
import { useScene } from "../scene";
import { Thing } from "../Thing";
import { words as common } from "../words";
import { Pile } from "./Pile";
import { Space } from "./spaces";
import { words } from "./words";

export function Offer() {
  const { position, me, decision, slot } = useScene();
  const { offer, special_unseen: unseen, special_known: known } = position;
  const full = decision.live && me.contracts.length >= CONTRACTS_HELD;
  return (
    <div class="offer" data-area="offer">
      <Space id="contracts">
        <Pile space="contracts" />
        <small class="terms">{words.oneOrTwo()}</small>
        <small
          data-explain="special"
          data-anchor="special"
          data-note={
            known[0] &&
            (unseen
              ? words.specialKnown({ unseen, known: known.length })
              : words.specialNext({ text: explainText(known[0]) }))
          }
        >
          {words.special()}
          <br />
          <b>{unseen + known.length}</b>
        </small>
      </Space>
      {[1, 2, 3, 4, 5, 6].map((place) => {
        const [id, bonus = 0] = [offer[place - 1], COMPONENTS.row_bonus[place - 1]];
        return (
          <div key={place} class="offer-place" data-anchor={`row:${place}`}>
            {id ? (
              <Thing
                key={id}
                target={`offer:${id}`}
                explain={id}
                note={[bonus > 0 && words.placeBonus({ n: bonus }), full && words.noRoom()]
                  .filter(Boolean)
                  .join(" ")}
                label={words.offered({ n: place, text: explainText(id) })}
              >
                <ContractCard id={id} />
              </Thing>
            ) : (
              (slot?.(`row.${place - 1}`) ?? <span class="gap" />)
            )}
            <span class="under">
              <Face value={place} />
              {bonus > 0 && (
                <>
                  <b>+{bonus}</b>
                  <Icon name="coin" />
                  <i>{common.or()}</i>
                  <Icon name="camel" />
                </>
              )}
            </span>
          </div>
        );
      })}
    </div>
  );
}
