import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Die as DieName, Seat } from "../../api/answers.generated";
import { Die, Who } from "../../art";
import { dieText } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../../parts/sitters";
import { isCovered } from "../../ui/layers";
import { FACES, rollOf } from "./dice";
import type { Node } from "./tree";

interface KeypadProps {
  /** The move before the roll. The keys outlast it, for the next player's dice follow at once. */
  node: Node;
  seat: Seat;
  colours: string[];
  onRoll(move: string): Promise<unknown>;
}

/** The prompt for dice that lie on a real table: a tap for each, and the last one enters the roll. */
export function Keypad({ node, seat, colours, onRoll }: KeypadProps) {
  const name = useSeatName();
  const [entry, setEntry] = useState<{ node: Node; dice: DieName[] }>();
  const dice = entry?.node === node ? entry.dice : [];
  const isWhole = dice.length === colours.length;
  function add(face: string): void {
    if (isWhole) return;
    const next = [...dice, `${colours[dice.length]}${face}`];
    setEntry({ node, dice: next });
    if (next.length === colours.length) void onRoll(rollOf(next)).finally(() => setEntry(undefined));
  }
  const type = useRef(add);
  type.current = add;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const face = event.code.replace(/^(Digit|Numpad)/, "");
      if (!FACES.includes(face) || event.ctrlKey || event.metaKey || event.altKey || isCovered.peek()) return;
      event.preventDefault();
      event.stopPropagation();
      type.current(face);
    }
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  }, []);
  const colour = colours[Math.min(dice.length, colours.length - 1)];
  return (
    <div class="analysis-keypad" aria-busy={isWhole}>
      <p class="says">{t.recording.tapDice({ who: <Who seat={seat} name={name(seat)} /> })}</p>
      <p class="keypad-entered">
        {colours.map((_, place) => {
          const die = dice[place];
          return die ? (
            <button
              key={place}
              type="button"
              disabled={isWhole}
              aria-label={t.recording.takeBackDie({ die: dieText(die) })}
              onClick={() => setEntry({ node, dice: dice.toSpliced(place, 1) })}
            >
              <Die die={die} seat={seat} />
            </button>
          ) : (
            <span key={place} />
          );
        })}
      </p>
      <p class="keypad-faces">
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            data-face={face}
            data-repeats
            aria-label={dieText(`${colour}${face}`)}
            onClick={() => add(face)}
          >
            <Die die={`${colour}${face}`} seat={seat} />
          </button>
        ))}
      </p>
    </div>
  );
}
