import { useState } from "preact/hooks";
import type { Bot } from "../../api/answers.generated";
import { t } from "../../i18n/phrases";
import { Ladder } from "../../parts/seating/Ladder";
import { Described, Picker, Select, TaskButton, Toggle } from "../../ui/controls";
import { MOST_ROUNDS } from "./limits";
import type { EventProps } from "./You";

const SIZES = [4, 3, 2] as const;
const SEATINGS = ["mixed", "standings", "final"] as const;
const USUAL_LEAGUE = 3;

/** How the next round is made. It opens with the choices of the last. */
export function NextRound({ event, actions }: EventProps) {
  const [choices, setChoices] = useState(event.choices);
  const change = (part: Partial<typeof choices>) => setChoices((before) => ({ ...before, ...part }));
  const number = event.rounds.length + 1;
  if (event.rounds.at(-1)?.seating === "final") return <p>{t.events.finalPlayed()}</p>;
  if (number > MOST_ROUNDS) return <p>{t.events.lastRound({ n: MOST_ROUNDS })}</p>;
  const { bot, duplicate } = choices;
  const size = SIZES.find((each) => each === choices.size) ?? 4;
  const seating = number > 1 ? choices.seating : "mixed";
  const left = seating === "mixed" ? MOST_ROUNDS - number + 1 : 1;
  const count = Math.min(choices.count, left);
  const present = event.members.filter(({ resting }) => !resting).length;
  const anyPair = size === 2 || seating === "final";
  const fits = bot ? present > 0 : anyPair ? present >= 2 : present >= 3 && present !== 5;
  return (
    <>
      <Picker label={t.setup.playerCount()} among={SIZES} value={size} onPick={(n) => change({ size: n })}>
        {(n) => t.events.tablesOf({ n })}
      </Picker>
      {number > 1 && (
        <Picker
          label={t.events.seating()}
          shape="rows"
          among={SEATINGS}
          value={seating}
          onPick={(each) => change({ seating: each })}
        >
          {(each) => <Described name={t.seatings[each]()} line={t.seatingLines[each]()} />}
        </Picker>
      )}
      {left > 1 && (
        <Toggle
          name={t.events.atOnce()}
          line={t.events.atOnceLine()}
          on={count > 1}
          onFlip={(on) => change({ count: on ? USUAL_LEAGUE : 1 })}
        />
      )}
      {count > 1 && (
        <Select
          class="event-select"
          label={t.events.howMany()}
          among={Array.from({ length: left - 1 }, (_, index) => index + 2)}
          value={count}
          onPick={(n) => change({ count: n })}
        >
          {(n) => t.events.rounds({ n })}
        </Select>
      )}
      <Toggle
        name={t.events.duplicate()}
        line={t.events.duplicateLine()}
        on={duplicate}
        onFlip={(on) => change({ duplicate: on })}
      />
      <Toggle
        name={t.events.fill()}
        line={t.events.fillLine()}
        on={bot !== null}
        onFlip={(on) => change({ bot: on ? "merchant" : null })}
      />
      {bot && <Ladder value={bot} onPick={(picked: Bot) => change({ bot: picked })} />}
      <p class="footnote">
        {fits || present < 2 ? t.events.present({ n: present }) : t.events.noFit({ n: present })}
      </p>
      <TaskButton
        task={() => actions.start({ number, size, duplicate, bot, seating, count })}
        disabled={!fits}
      >
        {count > 1
          ? t.events.startSeveral({ first: number, last: number + count - 1 })
          : t.events.start({ n: number })}
      </TaskButton>
    </>
  );
}
