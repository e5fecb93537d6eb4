/** Finding a slip: first its turn, then the move. */
import { batch } from "@preact/signals";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Bag, ContractSlip, Die, Who } from "../../art";
import { t } from "../../i18n/phrases";
import { roundName, Tale } from "../../parts/log/Log";
import { toldOf } from "../../parts/log/line";
import { clausesOf } from "../../parts/log/passages";
import { useSeatName } from "../../parts/sitters";
import { Sheet } from "../../ui/Sheet";
import type { Cursor } from "./cursor";
import { diceOf, isRoll } from "./dice";
import type { Mover } from "./mover";
import { type Row, RowText, rowsOf } from "./rows";
import { SetupSheet } from "./SetupSheet";
import type { Node } from "./tree";

function MoveText({ node }: { node: Node }) {
  const name = useSeatName();
  const { seat, kind, events, position } = node;
  if (kind === "end") return <>{t.recording.beforeEnd()}</>;
  if (!isRoll(node) && kind !== "take" && kind !== "keep" && clausesOf(toldOf([node])).length)
    return <Tale events={toldOf([node])} cards={position.cards} />;
  const [gain] = events.filter((happening) => happening.type === "gain");
  return (
    <span class="log-text correct-answer">
      <Who seat={seat} name={name(seat)} />
      {isRoll(node) ? (
        diceOf(node).map((die, at) => <Die key={at} die={die} seat={seat} />)
      ) : gain ? (
        <Bag bag={gain.bag} ones />
      ) : (
        node.move
      )}
    </span>
  );
}

interface CorrectProps {
  cursor: Cursor;
  mover: Mover;
  /** A move of the turn to begin with. */
  within?: Node;
  onCards(node: Node): void;
  onClose(): void;
}

export function CorrectSheet({ cursor, mover, within, onCards, onClose }: CorrectProps) {
  const rows = rowsOf(cursor.line.value, false).reverse();
  const [row, setRow] = useState<Row | undefined>(rows.find(({ nodes }) => within && nodes.includes(within)));
  const [isOfSetup, setOfSetup] = useState(false);
  const roundOf = (each?: Row) => each?.first.parent?.position.round;
  function correct(node: Node): void {
    batch(() => {
      mover.correcting.value = true;
      cursor.visit(node.parent ?? node);
    });
    onClose();
  }
  // A round's row is found with the end that laid it, and with the rolls that follow.
  const cardsOf = (node: Node | null) =>
    node?.cards?.length ? (
      <li>
        <button type="button" class="correct-cards" data-cards={node.number} onClick={() => onCards(node)}>
          {t.recording.itsCards()}
          {node.cards.map((card) => (
            <ContractSlip key={card} id={card.replace("?", "")} />
          ))}
        </button>
      </li>
    ) : null;
  if (isOfSetup) return <SetupSheet tree={cursor.tree} mover={mover} onClose={onClose} />;
  return (
    <Sheet title={row ? t.recording.whichMove() : t.recording.whichTurn()} onClose={onClose}>
      {!row && (
        <button type="button" class="ghost" onClick={() => setOfSetup(true)}>
          {t.recording.ofSetup()}
        </button>
      )}
      {row ? (
        <ol key="moves" class="lines correct-list">
          {cardsOf(row.first.parent)}
          {row.nodes.map((node) => (
            <Fragment key={node.id}>
              {node.kind !== "stop" && (
                <li>
                  <button
                    type="button"
                    class={`s${node.seat}`}
                    data-move={node.number}
                    onClick={() => correct(node)}
                  >
                    <MoveText node={node} />
                  </button>
                </li>
              )}
              {cardsOf(node)}
            </Fragment>
          ))}
        </ol>
      ) : (
        <ol key="turns" class="lines correct-list">
          {rows.map((each, at) => (
            <Fragment key={each.first.id}>
              {roundOf(each) !== roundOf(rows[at - 1]) && (
                <li class="ruled">{roundName(roundOf(each) ?? 0)}</li>
              )}
              <li>
                <button
                  type="button"
                  class={`s${each.first.seat}`}
                  data-turn={each.first.number}
                  onClick={() => setRow(each)}
                >
                  <RowText {...each} />
                </button>
              </li>
            </Fragment>
          ))}
        </ol>
      )}
      {row && (
        <button type="button" class="ghost" onClick={() => setRow(undefined)}>
          {t.recording.otherTurn()}
        </button>
      )}
    </Sheet>
  );
}
