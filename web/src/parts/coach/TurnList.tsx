/** The coach's turns, best first. One of them is open, with its reason. */

import type { HintedLine, PlayerMat, Position } from "../../api/answers.generated";
import { COMPONENTS } from "../../components";
import { isIdle } from "./turns";
import "./coach.css";
import type { ComponentChildren } from "preact";
import { Icon } from "../../art";
import { listText } from "../../i18n/formats";
import { characterName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Tale } from "../log/Log";
import { useSeatName } from "../sitters";
import { chanceText, isLevel, lossPoints, wholePoints } from "./figures";
import { goalText } from "./Prospects";
import { alternativeText, choiceText, reasonsText } from "./reasons";

const isOpening = ({ kind }: HintedLine) => kind === "draft" || kind === "goals";

/** Whoever would play these turns. */
export const moverOf = ({ players, to_move }: Position) => players[(to_move ?? 1) - 1] as PlayerMat;

/** The character or the goals that an opening move names. */
export const chosen = (names: string[] = []) =>
  listText(names.map((id) => (id in COMPONENTS.goals ? goalText(id) : characterName(id))));

export function TurnText({ turn, position }: { turn: HintedLine; position: Position }) {
  if (isOpening(turn)) return <b>{chosen(turn.names)}</b>;
  if (isIdle(turn.moves))
    return <span>{turn.moves[0] === "end" ? t.plans.justEnd() : t.plans.justStop()}</span>;
  return <Tale events={turn.events} cards={position.cards} subject={moverOf(position).seat} />;
}

export function Behind({ turn: { behind, margin } }: { turn: HintedLine }) {
  const isNear = isLevel(behind, margin);
  return (
    <b class="turn-behind" data-is={isNear ? "near" : behind > 3 ? "far" : "behind"}>
      {!isNear ? (
        `−${lossPoints(behind, margin)}`
      ) : behind > 0 ? (
        <span aria-hidden="true">≈</span>
      ) : (
        <Icon name="check" />
      )}
      {isNear && <span class="unseen">{behind > 0 ? t.plans.asGood() : t.plans.best()}</span>}
    </b>
  );
}

export const Figures = ({ turn: { score, chance } }: { turn: HintedLine }) => (
  <small>
    {t.plans.expected({ n: wholePoints(score) })} · {t.plans.chance({ chance: chanceText(chance) })}
  </small>
);

interface TurnListProps {
  turns: HintedLine[];
  /** Where they start. */
  position: Position;
  shown: number;
  onShow(rank: number): void;
  /** The reasons are still to come. */
  explaining?: boolean;
  /** The best turn is set against one that the user made, so its reason begins with that turn's fault. */
  blames?: boolean;
  /** A word for a turn that is the user's own. */
  tagOf?(rank: number): string | undefined;
  /** The open turn's buttons. */
  children: ComponentChildren;
}

export function TurnList(props: TurnListProps) {
  const { turns, position, shown, onShow, explaining, blames, tagOf, children } = props;
  const name = useSeatName();
  const open = turns[shown];
  if (!open) return null;
  const { comparison } = open;
  const why = comparison && (shown ? alternativeText : blames ? reasonsText : choiceText)(comparison, name);
  const more = (
    <div class="turn-more">
      <p class="reason">{explaining ? t.plans.explaining() : why}</p>
      <div class="hint-foot">
        <Figures turn={open} />
        <div>{children}</div>
      </div>
    </div>
  );
  // A few turns are seen together, above the reason. All the characters or goals are too many for that.
  return (
    <>
      <ol class="turn-list">
        {turns.map((turn, rank) => (
          <li key={`${rank} ${turn.moves}`}>
            <button type="button" data-turn={rank} aria-pressed={rank === shown} onClick={() => onShow(rank)}>
              <Behind turn={turn} />
              <span class="turn-text">
                {tagOf?.(rank) && <em class="turn-tag">{tagOf(rank)}</em>}
                <TurnText turn={turn} position={position} />
              </span>
            </button>
            {rank === shown && isOpening(open) && more}
          </li>
        ))}
      </ol>
      {!isOpening(open) && more}
    </>
  );
}
