/** The contracts space and the row beside it. */
import "./spaces.css";
import { ContractCard, Face, Icon } from "../../art";
import { COMPONENTS, CONTRACTS_HELD } from "../../components";
import { t } from "../../i18n/phrases";
import { explainText } from "../../parts/explain/explain";
import { useFacts, usePart } from "../scene";
import { Thing } from "../Thing";
import { Pile } from "./Pile";
import { Space } from "./spaces";

export function Offer() {
  const slot = usePart(({ slot }) => slot);
  const { offer, unseen, known, full } = useFacts(({ position, me, decision }) => ({
    offer: position.offer,
    unseen: position.special_unseen,
    known: position.special_known,
    full: decision.live && me.contracts.length >= CONTRACTS_HELD,
  }));
  return (
    <div class="offer" data-area="offer">
      <Space id="contracts">
        <Pile space="contracts" />
        <small class="terms">{t.board.oneOrTwo()}</small>
        <small
          data-explain="special"
          data-anchor="special"
          data-note={
            known[0] &&
            (unseen
              ? t.board.specialKnown({ unseen, known: known.length })
              : t.board.specialNext({ text: explainText(known[0]) }))
          }
        >
          {t.board.special()}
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
                note={[bonus > 0 && t.board.placeBonus({ n: bonus }), full && t.board.noRoom()]
                  .filter(Boolean)
                  .join(" ")}
                label={t.board.offered({ n: place, text: explainText(id) })}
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
                  <i>{t.table.or()}</i>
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
