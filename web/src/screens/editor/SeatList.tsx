/** The game's options, and what lies before each player. */
import { Bag, Completed, Die, Icon, Item, itemsOf, Who } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { characterName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Picker, Toggle } from "../../ui/controls";
import { STOCK } from "./forms";
import { fieldName, whoIs } from "./labels";
import { opener, Slot } from "./Slot";
import { characterOf, hasDraft, range, seated, seatOf, TAKEN } from "./sketch";
import { characterSlots, choicesFor, goalSlots, heldSlots, put, slotsOf } from "./slots";
import { edit, FEES, isFeeKnown, setFee, setter, sketch } from "./store";

/** The start has no tile taken, and no starting contract in its row. */
const setLater = (isLater: boolean) =>
  edit((copy) => {
    copy.isLater = isLater;
    for (const field of isLater ? [] : slotsOf(copy)) {
      if (!choicesFor(copy, field).includes(copy.slots[field] ?? TAKEN)) put(copy, field, undefined);
    }
  });

function Options() {
  const now = sketch.value;
  const turn = seated(now, now.turn);
  return (
    <div class="editor-options">
      <Picker label={t.editor.when()} among={[false, true]} value={now.isLater} onPick={setLater}>
        {(isLater) => (isLater ? t.editor.later() : t.editor.start())}
      </Picker>
      <Picker label={t.setup.playerCount()} among={[2, 3, 4]} value={now.players} onPick={setter("players")}>
        {(n) => t.setup.players({ n })}
      </Picker>
      {now.isLater ? (
        <button type="button" class="ghost" {...opener("turn")}>
          <span>
            {t.editor.turnOf({ n: now.round, who: <Who seat={turn} name={whoIs(now, turn - 1)} /> })}
          </span>
        </button>
      ) : (
        <>
          <Toggle name={t.editor.draft()} on={now.isDraft} onFlip={setter("isDraft")} />
          <Toggle name={t.editor.fourGoals()} on={now.keepsGoals} onFlip={setter("keepsGoals")} />
        </>
      )}
      <Picker label={t.setup.fee()} among={FEES} value={isFeeKnown.value && now.fee} onPick={setFee}>
        {(fee) => t.fees[fee]()}
      </Picker>
    </div>
  );
}

function Holdings({ at }: { at: number }) {
  const { stock, dice, completed } = seatOf(sketch.value, at);
  return (
    <button type="button" class="editor-holdings" {...opener(`seat.${at}`)}>
      <span class="unseen">{fieldName(sketch.value, `seat.${at}`)}</span>
      <span>
        {STOCK.map((item) => (
          <Item key={item} kind={item} n={stock[item] ?? 0} ones />
        ))}
      </span>
      <span>
        <span>
          {dice.map((die, place) => (
            <Die key={place} die={die} seat={at + 1} />
          ))}
          {!dice.length && <i>{t.editor.noDice()}</i>}
        </span>
        <span>
          <b>{completed}</b>
          <Completed />
        </span>
      </span>
    </button>
  );
}

function Seat({ at }: { at: number }) {
  const now = sketch.value;
  const [character, { extra }] = [characterOf(now, at), seatOf(now, at)];
  return (
    <section class={`editor-seat seat-cloth s${at + 1}`} aria-label={whoIs(now, at)}>
      <header>
        {hasDraft(now) ? (
          <Portrait character={null} seat={at + 1} />
        ) : (
          <Slot field={`characters.${at}`} seat={at + 1} />
        )}
        <h2>
          <bdi>{whoIs(now, at)}</bdi>
          <small>{character && characterName(character)}</small>
        </h2>
        {!now.isLater && <i>{t.editor.order({ n: at + 1 })}</i>}
      </header>
      {now.isLater && <Holdings at={at} />}
      {!now.isLater && itemsOf(extra).length > 0 && (
        <p>
          <Icon name="plus" /> <Bag bag={extra} ones />
        </p>
      )}
      {(now.isLater ? heldSlots(at) : [`starting.${at}`]).map((field) => (
        <Slot key={field} field={field} slip />
      ))}
      <div class="editor-goals">
        {goalSlots(now, at).map((field) => (
          <Slot key={field} field={field} />
        ))}
      </div>
    </section>
  );
}

export const Seats = () => (
  <div class="editor-seats">
    <Options />
    {hasDraft(sketch.value) && (
      <div class="editor-draft">
        {characterSlots(sketch.value).map((field) => (
          <Slot key={field} field={field} />
        ))}
      </div>
    )}
    {range(sketch.value.players).map((at) => (
      <Seat key={at} at={at} />
    ))}
  </div>
);
