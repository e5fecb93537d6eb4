import "./events.css";
import { useState } from "preact/hooks";
import type { NewEvent as Wish } from "../../api/answers.generated";
import { createClub } from "../../api/clubs";
import { createEvent } from "../../api/events";
import { links, redirect } from "../../browser/router";
import { remembered } from "../../browser/storage";
import { t } from "../../i18n/phrases";
import { LimitPicker } from "../../parts/clock/LimitPicker";
import { NameField } from "../../parts/seating/NameField";
import { SWITCHES } from "../../parts/seating/options";
import { FeePicker, Switches } from "../../parts/seating/RulePickers";
import { Described, Picker, TaskButton, Toggle } from "../../ui/controls";
import { Screen } from "../../ui/Screen";
import { MOST_MEMBERS, MOST_ROUNDS } from "./limits";

type Rules = Omit<Wish, "name" | "club">;

const rules = remembered<Rules>("event", {}, (value) => value instanceof Object && !Array.isArray(value));

function change(part: Rules): void {
  rules.value = { ...rules.value, ...part };
}

/** The organiser names the event and picks the rules of all its games, which start as the last event's. */
function EventForm({ club }: { club?: string }) {
  const [name, setName] = useState("");
  const wish = rules.value;
  const { characters = "random", fee = "opponent", sign_up = false } = wish;
  const create = async () => redirect(links.event(await createEvent({ ...wish, name, club })));
  return (
    <>
      <NameField label={t.events.eventName()} value={name} onChange={setName} />
      {club && (
        <Toggle
          name={t.clubs.signUp()}
          line={t.clubs.signUpLine()}
          on={sign_up}
          onFlip={(on) => change({ sign_up: on })}
        />
      )}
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
        <FeePicker value={fee} onPick={(fee) => change({ fee })} />
        <Switches among={SWITCHES} values={wish} onFlip={change} />
      </div>
      <p class="button-row">
        <TaskButton task={create} disabled={!name.trim()}>
          {t.events.create()}
        </TaskButton>
      </p>
    </>
  );
}

function ClubForm() {
  const [name, setName] = useState("");
  return (
    <>
      <NameField label={t.clubs.clubName()} value={name} onChange={setName} />
      <p class="button-row">
        <TaskButton task={async () => redirect(links.club(await createClub(name)))} disabled={!name.trim()}>
          {t.clubs.create()}
        </TaskButton>
      </p>
    </>
  );
}

/** The next event of a `club`, or else a choice between a single event and a new club. */
export function NewEvent({ club }: { club?: string }) {
  const [kind, setKind] = useState<"event" | "club">("event");
  return (
    <Screen title={t.events.organise()} narrow>
      {!club && (
        <Picker
          label={t.clubs.kind()}
          shape="rows"
          among={["event", "club"] as const}
          value={kind}
          onPick={setKind}
        >
          {(each) =>
            each === "club" ? (
              <Described name={t.clubs.aClub()} line={t.clubs.aClubLine()} />
            ) : (
              <Described
                name={t.clubs.anEvent()}
                line={t.events.organiseLine({ members: MOST_MEMBERS, rounds: MOST_ROUNDS })}
              />
            )
          }
        </Picker>
      )}
      {kind === "club" ? <ClubForm /> : <EventForm club={club} />}
    </Screen>
  );
}
