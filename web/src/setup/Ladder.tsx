import "./setup.css";
import type { Bot } from "../api/table";
import { Icon } from "../art";
import { botName } from "../i18n/names";
import { Described, Picker } from "../ui/controls";
import { botLines, words } from "./words";

const LADDER = ["novice", "merchant", "explorer", "navigator", "master"] as const;

/** The bots, weakest first, with a line each. */
export const Ladder = ({ value, onPick }: { value: Bot; onPick(bot: Bot): void }) => (
  <Picker label={words.bot()} shape="rows" among={LADDER} value={value} onPick={onPick}>
    {(bot) => (
      <>
        <span class="setup-stars">
          {LADDER.slice(0, LADDER.indexOf(bot) + 1).map((rung) => (
            <Icon key={rung} name="vp" />
          ))}
        </span>
        <Described name={botName(bot)} line={botLines[bot]()} />
      </>
    )}
  </Picker>
);
