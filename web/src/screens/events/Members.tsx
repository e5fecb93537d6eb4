/** What the pages of an event and of a club both do with members. */
import { useState } from "preact/hooks";
import { settings } from "../../browser/settings";
import { t } from "../../i18n/phrases";
import { NameField } from "../../parts/seating/NameField";
import { errorText } from "../../ui/errors";

interface Member {
  number: number;
  name: string;
  resting: boolean;
}

interface JoinProps {
  line: string;
  /** It is not what the reader has come for. */
  isAside: boolean;
  join(name: string): Promise<unknown>;
}

export function Join({ line, isAside, join }: JoinProps) {
  const [name, setName] = useState(settings.name.peek());
  const [error, setError] = useState<unknown>();
  function submit(event: Event): void {
    event.preventDefault();
    settings.name.value = name;
    setError(undefined);
    join(name).catch(setError);
  }
  return (
    <form class="event-you" onSubmit={submit}>
      <p>{line}</p>
      <NameField label={t.events.yourName()} value={name} onChange={setName} />
      <button type="submit" class={isAside ? "ghost" : "primary"} disabled={!name.trim()}>
        {t.events.join()}
      </button>
      {error !== undefined && (
        <p role="alert" class="event-refusal">
          {errorText(error)}
        </p>
      )}
    </form>
  );
}

const Name = ({ name, resting }: Member) => (
  <>
    <bdi>{name}</bdi> {resting && <small>{t.events.resting()}</small>}
  </>
);

export const Names = ({ members, you }: { members: Member[]; you: number | null }) => (
  <ul class="event-names">
    {members.map((member) => (
      <li key={member.number} class={member.number === you ? "event-own" : ""}>
        <Name {...member} />
      </li>
    ))}
  </ul>
);

export const MemberButtons = ({ members, onPick }: { members: Member[]; onPick(member: number): void }) => (
  <p class="event-members">
    {members
      .toSorted((one, other) => one.name.localeCompare(other.name))
      .map((member) => (
        <button key={member.number} type="button" class="ghost" onClick={() => onPick(member.number)}>
          <Name {...member} />
        </button>
      ))}
  </p>
);
