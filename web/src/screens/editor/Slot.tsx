import type { CSSProperties } from "preact";
import { CityCard, ContractSlip, Die, Icon, Picture } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { t } from "../../i18n/phrases";
import { faults } from "./faults";
import { choiceName, fieldName } from "./labels";
import { type Field, placedOf, TAKEN } from "./sketch";
import { gapsOf, hasTile, kindOf } from "./slots";
import { open, opened, sketch } from "./store";

/** What a button that opens a field says of it. */
export const opener = (field: Field) => ({
  "data-field": field,
  "data-faulty": faults.value.some((fault) => fault.field === field) || undefined,
  "aria-current": opened.value === field,
  onClick: () => open(field),
});

interface SlotProps {
  field: Field;
  style?: CSSProperties;
  /** A contract on one line. */
  slip?: boolean;
  /** Whose character it is. */
  seat?: number;
}

function Content({ field, slip, seat }: SlotProps) {
  const [id, kind] = [sketch.value.slots[field], kindOf(field)];
  const placed = placedOf(sketch.value).findLast(({ space }) => space === field);
  if (kind === "character") return <Portrait character={id ?? null} seat={seat} />;
  if (id === TAKEN) return <Icon name="close" />;
  if (id && placed) {
    return (
      <CityCard id={id}>
        <Die die={placed.dice[0] ?? ""} seat={placed.seat} />
      </CityCard>
    );
  }
  if (id) return slip ? <ContractSlip id={id} /> : <Picture id={id} />;
  const isUnknown = kind === "goal" && !gapsOf(sketch.value).includes(field);
  return (
    <>
      {slip && <Icon name="contract" />}
      {kind === "goal" && <Icon name="goal" />}
      {isUnknown ? <i>{t.editor.unknown()}</i> : <Icon name="plus" />}
    </>
  );
}

/** A card or a tile where it lies, or its gap. A click opens its choices. */
export function Slot(props: SlotProps) {
  const { field, style, slip } = props;
  const [id, kind] = [sketch.value.slots[field], kindOf(field)];
  if (kind === "tile" && !hasTile(sketch.value, field.slice("tiles.".length))) return null;
  return (
    <button
      type="button"
      class={`editor-slot editor-${slip ? "slip" : kind}`}
      style={style}
      data-holds={id}
      data-explain={id}
      aria-label={t.editor.about({
        field: fieldName(sketch.value, field),
        text: id ? choiceName(id) : t.editor.empty(),
      })}
      {...opener(field)}
    >
      <Content {...props} />
    </button>
  );
}
