import "./events.css";
import { useState } from "preact/hooks";
import type { NewEvent as Wish } from "../../api/answers.generated";
import { createEvent } from "../../api/events";
import { links, redirect } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { LimitPicker } from "../../parts/clock/LimitPicker";
import { NameField } from "../../parts/seating/NameField";
import { SWITCHES } from "../../parts/seating/options";
import { Described, Picker, TaskButton, Toggle } from "../../ui/controls";
import { Screen } from "../../ui/Screen";
import { MOST_MEMBERS, MOST_ROUNDS } from "./limits";

/** The organiser names the event and picks the rules of all its games. */
export function NewEvent() {
  const [wish, setWish] = useState<Wish>({ name: "" });
  const { name, characters = "random", fee = "opponent" } = wish;
  const change = (part: Partial<Wish>) => setWish((before) => ({ ...before, ...part }));
  return (
    <Screen title={t.events.organise()} narrow>
      <p>{t.events.organiseLine({ members: MOST_MEMBERS, rounds: MOST_ROUNDS })}</p>
      <NameField label={t.events.eventName()} value={name} onChange={(typed) => change({ name: typed })} />
      <Picker
        label={t.setup.characters()}
        shape="rows"
        among={["random", "first", "draft"] as const}
        value={characters}
        onPick={(picked) => change({ characters: picked })}
      >
        {(each) => <Described name={t.dealings[each]()} line={t.dealingLines[each]()} />}
      </Picker>
      <LimitPicker
        value={wish.turn_seconds ?? undefined}
        onPick={(turn_seconds) => change({ turn_seconds })}
      />
      <div class="setup-options">
        <Picker
          label={t.setup.fee()}
          shape="rows"
          among={["opponent", "bank"] as const}
          value={fee}
          onPick={(picked) => change({ fee: picked })}
        >
          {(each) => <Described name={t.fees[each]()} line={t.feeLines[each]()} />}
        </Picker>
        {SWITCHES.map((option) => (
          <Toggle
            key={option}
            name={t.options[option]()}
            line={t.optionLines[option]()}
            on={wish[option] ?? false}
            onFlip={(on) => change({ [option]: on })}
          />
        ))}
      </div>
      <p class="button-row">
        <TaskButton task={async () => redirect(links.event(await createEvent(wish)))} disabled={!name.trim()}>
          {t.events.create()}
        </TaskButton>
      </p>
    </Screen>
  );
}
