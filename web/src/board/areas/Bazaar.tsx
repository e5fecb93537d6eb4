import "./spaces.css";
import { Bag, Face, Item } from "../../art";
import { type Bag as Amounts, COMPONENTS, type Item as Kind } from "../../components";
import { bagText, spaceName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { whyNot } from "../play/reasons";
import { useFacts } from "../scene";
import { Explained, Thing } from "../Thing";
import { Fee, Pile, useSpaceLabel } from "./Pile";

function Shelf({ row, levels }: { row: Kind; levels: Amounts[] }) {
  const target = `space:${row}`;
  const why = useFacts(
    ({ decision }) =>
      decision.asks === "action" && decision.stateOf(target) === "closed" && whyNot(decision, target),
  );
  return (
    <div class="shelf">
      <Thing target={target} class="space blue" explain={row} label={useSpaceLabel(row, spaceName(row))}>
        <Pile space={row} />
        {why ? <i class="why">{why}</i> : <Fee space={row} />}
      </Thing>
      {levels.map((reward, at) => {
        const { [row]: n = 0, ...extra } = reward;
        const extras = Object.keys(extra).length;
        const label = `${t.board.level({ row: spaceName(row), n: at + 1 })}, ${bagText(reward)}`;
        return (
          <Thing key={at} target={`level:${row}:${at + 1}`} class="cell" explain={row} label={label}>
            <Item kind={row} n={n} ones />
            {extras > 0 && <Bag bag={extra} ones={extras === 1} />}
          </Thing>
        );
      })}
    </div>
  );
}

export const Bazaar = () => (
  <section class="bazaar" data-area="bazaar" aria-label={spaceName("bazaar")}>
    <div class="awning" />
    <div class="shelf head">
      <h2>
        <Explained id="bazaar" tabIndex={0}>
          {spaceName("bazaar")}
        </Explained>
      </h2>
      {[1, 2, 3, 4, 5, 6].map((value) => (
        <Face key={value} value={value} />
      ))}
    </div>
    {Object.entries(COMPONENTS.bazaar).map(([row, { levels }]) => (
      <Shelf key={row} row={row as Kind} levels={levels} />
    ))}
  </section>
);
