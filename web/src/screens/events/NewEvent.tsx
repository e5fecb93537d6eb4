import "./events.css";
import { useState } from "preact/hooks";
import type { NewEvent as Wish } from "../../api/answers.generated";
import { createEvent } from "../../api/events";
import { links, redirect } from "../../browser/router";
import { LimitPicker } from "../../parts/clock/LimitPicker";
import { NameField } from "../../parts/seating/NameField";
import { SWITCHES } from "../../parts/seating/options";
import { Described, Picker, TaskButton, Toggle } from "../../ui/controls";
import { Screen } from "../../ui/Screen";
import { dealingLines, dealings, feeLines, fees, optionLines, options, words as setup } from "../setup/words";
import { MOST_MEMBERS, MOST_ROUNDS } from "./limits";
import { words } from "./words";

/** The organiser names the event and picks the rules of all its games. */
export function NewEvent() {
  const [wish, setWish] = useState<Wish>({ name: "" });
  const { name, characters = "random", fee = "opponent" } = wish;
  const change = (part: Partial<Wish>) => setWish((before) => ({ ...before, ...part }));
  return (
    <Screen title={words.organise()} narrow>
      <p>{words.organiseLine({ members: MOST_MEMBERS, rounds: MOST_ROUNDS })}</p>
      <NameField label={words.eventName()} value={name} onChange={(typed) => change({ name: typed })} />
      <Picker
        label={setup.characters()}
        shape="rows"
        among={["random", "first", "draft"] as const}
        value={characters}
        onPick={(picked) => change({ characters: picked })}
      >
        {(each) => <Described name={dealings[each]()} line={dealingLines[each]()} />}
      </Picker>
      <LimitPicker
        value={wish.turn_seconds ?? undefined}
        onPick={(turn_seconds) => change({ turn_seconds })}
      />
      <div class="setup-options">
        <Picker
          label={setup.fee()}
          shape="rows"
          among={["opponent", "bank"] as const}
          value={fee}
          onPick={(picked) => change({ fee: picked })}
        >
          {(each) => <Described name={fees[each]()} line={feeLines[each]()} />}
        </Picker>
        {SWITCHES.map((option) => (
          <Toggle
            key={option}
            name={options[option]()}
            line={optionLines[option]()}
            on={wish[option] ?? false}
            onFlip={(on) => change({ [option]: on })}
          />
        ))}
      </div>
      <p class="button-row">
        <TaskButton task={async () => redirect(links.event(await createEvent(wish)))} disabled={!name.trim()}>
          {words.create()}
        </TaskButton>
      </p>
    </Screen>
  );
}
