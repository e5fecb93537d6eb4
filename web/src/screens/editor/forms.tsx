/** What a later turn adds to the cards: the round, each seat's holdings, the pieces on the map, the dice placed. */

import { useState } from "preact/hooks";
import { Chip, Completed, Figure, Icon, Who } from "../../art";
import { useScene } from "../../board/scene";
import { COMPONENTS, type PlainItem } from "../../components";
import { locale } from "../../i18n/formats";
import { placeName, spaceName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Picker, Select } from "../../ui/controls";
import { ROUNDS } from "./edits";
import { Amount, Group, Laid, Next, Optional, Palette, PostToggle, SeatChoice } from "./inputs";
import { whoIs } from "./labels";
import { Panel } from "./Panel";
import { Slot } from "./Slot";
import {
  diceTaken,
  type Field,
  figuresOf,
  moveFigure,
  placeDie,
  placedOf,
  range,
  seated,
  seatOf,
} from "./sketch";
import { SPECIAL, underSlots } from "./slots";
import { edit, setter, sketch } from "./store";

export const STOCK: PlainItem[] = ["coin", "camel", "pepper", "silk", "gold", "vp"];

const MOST_COMPLETED = 44;

const takesPosts = (place: string) => !["start", "oasis"].includes(COMPONENTS.places[place]?.kind ?? "");

const byName = (places: string[]) =>
  places.toSorted((a, b) => placeName(a).localeCompare(placeName(b), locale()));

function TurnForm() {
  const now = sketch.value;
  return (
    <Panel field="turn" buttons={<Next field="seat.0" />}>
      <Group name={t.editor.round()}>
        <Picker label={t.editor.round()} among={range(ROUNDS, 1)} value={now.round} onPick={setter("round")}>
          {String}
        </Picker>
      </Group>
      <SeatChoice name={t.editor.toMove()} value={now.turn} onPick={setter("turn")} />
      <SeatChoice name={t.editor.startPlayer()} value={now.startPlayer} onPick={setter("startPlayer")} />
      <Optional
        name={t.editor.nextStartPlayer()}
        among={range(now.players, 1)}
        text={(seat) => whoIs(now, seat - 1)}
        value={now.nextStartPlayer}
        onPick={setter("nextStartPlayer")}
      />
      <Optional
        name={t.editor.blackDice()}
        among={range(now.players + 2)}
        value={now.blackDice}
        onPick={setter("blackDice")}
      />
      <Optional
        name={t.editor.specialUnseen()}
        among={range(SPECIAL + 1)}
        value={now.specialUnseen}
        onPick={setter("specialUnseen")}
      />
    </Panel>
  );
}

function Amounts({ at }: { at: number }) {
  const { stock, completed } = seatOf(sketch.value, at);
  return (
    <>
      {STOCK.map((item) => (
        <Amount
          key={item}
          name={item === "vp" ? t.editor.points() : spaceName(item === "coin" ? "coins" : item)}
          value={stock[item] ?? 0}
          onPick={(n) => edit((copy) => Object.assign(seatOf(copy, at).stock, { [item]: n }))}
        >
          <Icon name={item} />
        </Amount>
      ))}
      <Amount
        name={t.editor.completed()}
        value={completed}
        onPick={(n) =>
          edit((copy) =>
            Object.assign(seatOf(copy, at), { completed: Math.max(0, Math.min(n, MOST_COMPLETED)) }),
          )
        }
      >
        <span data-explain="completed">
          <Completed />
        </span>
      </Amount>
    </>
  );
}

function SeatForm({ at }: { at: number }) {
  const now = sketch.value;
  const { dice } = seatOf(now, at);
  const isWide = useScene().layout === "desk";
  const places = byName(Object.keys(COMPONENTS.places));
  return (
    <Panel
      field={`seat.${at}`}
      tools={isWide && <Amounts at={at} />}
      buttons={<Next field={at + 1 < now.players ? `seat.${at + 1}` : null} />}
    >
      {!isWide && (
        <Group name={t.editor.stock()}>
          <Amounts at={at} />
        </Group>
      )}
      <Group name={t.editor.addDie()}>
        <Palette at={at} inHand onPick={(die) => edit((copy) => seatOf(copy, at).dice.push(die))} />
      </Group>
      <Group name={t.editor.inHand()}>
        <span class="editor-dice editor-well">
          {dice.map((die, place) => (
            <Laid
              key={place}
              dice={[die]}
              seat={at + 1}
              onRemove={() => edit((copy) => seatOf(copy, at).dice.splice(place, 1))}
            />
          ))}
        </span>
      </Group>
      <Group name={t.editor.figure()}>
        {figuresOf(now, at).map((place, figure) => (
          <Select<string>
            key={figure}
            label={t.editor.figureNumber({ n: figure + 1 })}
            among={places}
            value={place}
            onPick={(to) => edit((copy) => moveFigure(copy, at, figure, to))}
          >
            {placeName}
          </Select>
        ))}
      </Group>
      <Group name={t.editor.posts()}>
        {places.filter(takesPosts).map((place) => (
          <PostToggle key={place} at={at} place={place} name={placeName(place)} />
        ))}
      </Group>
    </Panel>
  );
}

function PlaceForm({ place }: { place: string }) {
  const now = sketch.value;
  return (
    <Panel field={`place.${place}`}>
      {range(now.players).map((at) => (
        <Group key={at} name={<Who seat={at + 1} name={whoIs(now, at)} />}>
          {figuresOf(now, at).map((stands, figure) => (
            <button
              key={figure}
              type="button"
              class="editor-toggle"
              data-figure={at + 1}
              aria-pressed={stands === place}
              onClick={() => edit((copy) => moveFigure(copy, at, figure, place))}
            >
              <Figure seat={at + 1} />
              {t.editor.figure()}
            </button>
          ))}
          {takesPosts(place) && <PostToggle at={at} place={place} name={t.editor.post()} />}
        </Group>
      ))}
      {place === "beijing" && <p class="footnote">{t.editor.beijingOrder()}</p>}
    </Panel>
  );
}

function SpaceForm({ space }: { space: string }) {
  const now = sketch.value;
  const here = placedOf(now).filter((placed) => placed.space === space);
  const [wanted, setSeat] = useState(here.at(-1)?.seat ?? 1);
  const seat = seated(now, wanted);
  return (
    <Panel field={`space.${space}`} tools={<i>{t.editor.spaceLine({ n: diceTaken(space) })}</i>}>
      <SeatChoice name={t.editor.whose()} value={seat} onPick={setSeat} />
      <Group name={t.editor.addDie()}>
        <Palette at={seat - 1} onPick={(die) => edit((copy) => placeDie(copy, seat, space, die))} />
      </Group>
      <Group name={t.editor.lying()}>
        <span class="editor-dice editor-well">
          {here.map((placed, order) => (
            <span key={order}>
              <Chip seat={placed.seat} />
              <Laid
                {...placed}
                onRemove={() => edit((copy) => copy.placed.splice(now.placed.indexOf(placed), 1))}
              />
            </span>
          ))}
        </span>
      </Group>
      {space === "contracts" && (
        <Group name={t.editor.under()}>
          {underSlots(now, 1).map((field) => (
            <Slot key={field} field={field} slip />
          ))}
        </Group>
      )}
    </Panel>
  );
}

export function Form({ field }: { field: Field }) {
  const [head, ...rest] = field.split(".");
  const key = rest.join(".");
  if (head === "seat") return <SeatForm at={Number(key)} />;
  if (head === "place") return <PlaceForm place={key} />;
  return head === "space" ? <SpaceForm space={key} /> : <TurnForm />;
}
