import { useRef, useState } from "preact/hooks";
import type { Die as DieName, Seat } from "../../api/answers.generated";
import { Die, Who } from "../../art";
import { TakeBack } from "../../board/prompt/buttons";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../../parts/sitters";
import { TaskButton } from "../../ui/controls";
import { FACES, rolled, rollOf } from "./dice";

interface RollProps {
  seat: Seat;
  colours: string[];
  /** What they show at first, if not a fresh roll. */
  known?: DieName[];
  onRoll(move: string): Promise<unknown>;
}

/** The prompt while dice wait. Each can be turned to any face: typed digits set one after the other. */
export function Roll({ seat, colours, known, onRoll }: RollProps) {
  const [dice, setDice] = useState(() => known ?? rolled(colours));
  const row = useRef<HTMLSpanElement>(null);
  const name = useSeatName();
  const set = (place: number, face: string) =>
    setDice((before) => before.with(place, `${colours[place]}${face}`));
  function type(place: number, event: KeyboardEvent): void {
    const face = event.code.replace(/^(Digit|Numpad)/, "");
    if (!FACES.includes(face) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    set(place, face);
    const next = row.current?.querySelectorAll("select")[place + 1];
    (next ?? row.current?.parentElement?.querySelector<HTMLElement>(".primary"))?.focus();
  }
  return (
    <div class="analysis-roll">
      <p class="says">
        {(known ? t.analysis.rolledThen : t.analysis.rolls)({ who: <Who seat={seat} name={name(seat)} /> })}
      </p>
      <span ref={row}>
        {dice.map((die, place) => (
          <span key={place}>
            <Die die={die} seat={seat} />
            <select
              aria-label={t.analysis.die({ n: place + 1 })}
              data-target={`die:${place}`}
              value={die.slice(-1)}
              onChange={(event) => set(place, event.currentTarget.value)}
              onKeyDown={(event) => type(place, event)}
              onClick={(event) => event.currentTarget.focus()}
            >
              {FACES.map((face) => (
                <option key={face}>{face}</option>
              ))}
            </select>
          </span>
        ))}
      </span>
      <i>{t.analysis.setDice()}</i>
      <TakeBack />
      <button type="button" class="ghost" data-repeats onClick={() => setDice(rolled(colours))}>
        {t.analysis.rollAgain()}
      </button>
      <TaskButton does="confirm" task={() => onRoll(rollOf(dice))}>
        {t.analysis.keepDice()}
      </TaskButton>
    </div>
  );
}
