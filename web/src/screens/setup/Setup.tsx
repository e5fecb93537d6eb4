import type { RefObject } from "preact";
import { FeePicker, Switches } from "../../parts/seating/RulePickers";
import "./setup.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { createTable } from "../../api/tables";
import { Icon } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { go, links } from "../../browser/router";
import { settings } from "../../browser/settings";
import { characterName, characterPower, colourName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { LimitPicker } from "../../parts/clock/LimitPicker";
import { TutorSwitch } from "../../parts/coach/TutorSwitch";
import { CharacterPicker } from "../../parts/seating/CharacterPicker";
import { Ladder } from "../../parts/seating/Ladder";
import { NameField } from "../../parts/seating/NameField";
import { SWITCHES, seatUses } from "../../parts/seating/options";
import { Picker, TaskButton } from "../../ui/controls";
import { Screen } from "../../ui/Screen";
import {
  DEALINGS,
  FIRST_GAME,
  isForSeveral,
  lastPlan,
  type PlannedSeat,
  seatsIn,
  type TablePlan,
  tableOf,
  withSeat,
} from "./plan";

interface SeatProps extends PlannedSeat {
  seat: number;
  dealing: TablePlan["dealing"];
  onChange(change: Partial<PlannedSeat>): void;
}

function SeatCard({ seat, kind, name, bot, character, dealing, onChange }: SeatProps) {
  const known = dealing === "chosen" ? character : dealing === "first" ? FIRST_GAME[seat - 1] : undefined;
  return (
    <section class={`setup-seat seat-cloth s${seat}`} aria-label={colourName(seat)}>
      <header>
        <Portrait character={known ?? null} seat={seat} />
        <div>
          <h2>{colourName(seat)}</h2>
          {known && <p>{characterName(known)}</p>}
          <i>{known ? characterPower(known) : dealing === "draft" ? t.setup.toDraft() : t.setup.toDeal()}</i>
        </div>
      </header>
      {dealing === "chosen" && (
        <CharacterPicker value={character} onPick={(picked) => onChange({ character: picked })} />
      )}
      <Picker
        label={t.setup.whoPlays()}
        among={seatUses()}
        value={kind}
        onPick={(picked) => onChange({ kind: picked })}
      >
        {(each) => t.seatKinds[each]()}
      </Picker>
      {kind === "human" && (
        <NameField
          label={t.setup.name()}
          otherwise={t.setup.nameWanted()}
          value={name}
          onChange={(typed) => onChange({ name: typed })}
        />
      )}
      {kind === "bot" ? (
        <Ladder value={bot} onPick={(picked) => onChange({ bot: picked })} />
      ) : (
        <p class="setup-remark">
          <Icon name={kind === "human" ? "at-venezia" : "ship"} />
          {t.seatKindLines[kind]()}
        </p>
      )}
    </section>
  );
}

/** The bar that starts the game covers the form's end, so on a low screen it says that there is more. */
function MoreOptions({ end }: { end: RefObject<HTMLElement | null> }) {
  const [isHidden, setHidden] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((seen) => setHidden(!seen.at(-1)?.isIntersecting));
    observer.observe(end.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return (
    isHidden && (
      <button
        type="button"
        class="ghost setup-more"
        onClick={() => end.current?.scrollIntoView({ block: "center" })}
      >
        {t.setup.moreOptions()} <span aria-hidden="true">↓</span>
      </button>
    )
  );
}

export function Setup() {
  const end = useRef<HTMLSpanElement>(null);
  const plan = lastPlan.value;
  const change = (part: Partial<TablePlan>) => {
    lastPlan.value = { ...plan, ...part };
  };
  const table = tableOf(plan);
  const hostPlace = seatsIn(plan).findIndex(({ kind }) => kind === "human");
  const host = plan.seats[hostPlace];
  const botsAlone = seatsIn(plan).every(({ kind }) => kind === "bot");
  // The first person's name is the one that "Play now" and invitations use, so here it is changed or cleared.
  useLayoutEffect(() => host && change(withSeat(plan, hostPlace, { name: settings.name.peek() })), []);
  function changeSeat(index: number, part: Partial<PlannedSeat>): void {
    if (index === hostPlace && part.name !== undefined) settings.name.value = part.name;
    change(withSeat(plan, index, part));
  }
  async function start() {
    if (host) settings.name.value = host.name;
    // The next table may be with other people, who have not agreed to hints.
    change({ hints: undefined });
    go(links.table(await createTable(table)));
  }
  return (
    <Screen title={t.setup.title()}>
      <div class="setup-head">
        <Picker
          label={t.setup.playerCount()}
          among={[2, 3, 4]}
          value={plan.players}
          onPick={(players) => change({ players })}
        >
          {(n) => t.setup.players({ n })}
        </Picker>
        <Picker
          label={t.setup.characters()}
          among={DEALINGS}
          value={plan.dealing}
          onPick={(dealing) => change({ dealing })}
        >
          {(dealing) => t.dealings[dealing]()}
        </Picker>
        <p class="footnote">{t.dealingLines[plan.dealing]()}</p>
      </div>
      <div class="setup-seats">
        {seatsIn(plan).map((seat, index) => (
          <SeatCard
            key={index}
            {...seat}
            seat={index + 1}
            dealing={plan.dealing === "first" && table.draw_order ? "random" : plan.dealing}
            onChange={(part) => changeSeat(index, part)}
          />
        ))}
      </div>
      {isForSeveral(plan) && (
        <LimitPicker value={plan.turn_seconds} onPick={(turn_seconds) => change({ turn_seconds })} />
      )}
      <div class="setup-options">
        <FeePicker value={plan.fee} onPick={(fee) => change({ fee })} />
        <Switches among={["draw_order", ...SWITCHES]} values={table} onFlip={change} />
        {host && table.hints && !isForSeveral(plan) && <TutorSwitch />}
        <span ref={end} class="setup-end" />
      </div>
      <p class="button-row setup-start">
        <MoreOptions end={end} />
        {!host && !botsAlone && <span class="footnote">{t.setup.nobodyHere()}</span>}
        <TaskButton task={start} disabled={!host && !botsAlone}>
          {table.seats.includes("open")
            ? t.setup.invite()
            : botsAlone
              ? t.setup.watchBots()
              : t.setup.start()}
        </TaskButton>
      </p>
    </Screen>
  );
}
