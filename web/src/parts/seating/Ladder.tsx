import "./seating.css";
import { useEffect } from "preact/hooks";
import type { Bot } from "../../api/answers.generated";
import { serverInfo } from "../../api/client";
import { Icon } from "../../art";
import { botName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Described, Picker } from "../../ui/controls";
import { useLoad } from "../../ui/load";

export const LADDER = ["novice", "merchant", "explorer", "navigator", "master"] as const;

interface LadderProps {
  value?: Bot;
  onPick(bot: Bot): void;
  withGuest?: boolean;
}

/** The bots, weakest first, with a line each. Then the operator's own, if the server has one. */
export function Ladder({ value, onPick, withGuest = true }: LadderProps) {
  const guest = useLoad(serverInfo).value?.guest;
  const isGone = value === "guest" && guest === null;
  useEffect(() => {
    if (isGone) onPick("merchant");
  }, [isGone]);
  const among = guest && withGuest ? ([...LADDER, "guest"] as const) : LADDER;
  return (
    <Picker label={t.setup.bot()} shape="rows" among={among} value={value} onPick={onPick}>
      {(bot) =>
        bot === "guest" ? (
          <>
            <span class="setup-stars" />
            <Described name={guest ?? ""} line={botName(bot)} />
          </>
        ) : (
          <>
            <span class="setup-stars">
              {LADDER.slice(0, LADDER.indexOf(bot) + 1).map((rung) => (
                <Icon key={rung} name="vp" />
              ))}
            </span>
            <Described name={botName(bot)} line={t.botLines[bot]()} />
          </>
        )
      }
    </Picker>
  );
}
