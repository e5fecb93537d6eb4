/** What a person has against bots alone: a tutor, and taking back a turn. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Happening, Position } from "../../api/answers.generated";
import type { LiveTable } from "../../api/live";
import type { TableView } from "../../api/table";
import { Icon } from "../../art";
import { isTyping } from "../../board/play/keys";
import type { BoardActions } from "../../board/props";
import { settings, TUTOR_POINTS } from "../../browser/settings";
import { t } from "../../i18n/phrases";
import { BothTurns, Why } from "../../parts/coach/BothTurns";
import { lossPoints } from "../../parts/coach/figures";
import { TutorSwitch } from "../../parts/coach/TutorSwitch";
import { toFollow } from "../../parts/coach/turns";
import { Tale } from "../../parts/log/Log";
import { toldOf } from "../../parts/log/line";
import { CloseButton } from "../../ui/CloseButton";
import { Confirm } from "../../ui/Confirm";
import { Picker, TaskButton } from "../../ui/controls";
import { type Said, Tutor } from "./tutoring";

const Strictness = () => (
  <Picker
    label={t.tutor.strictness()}
    among={TUTOR_POINTS}
    value={settings.tutorAbove.value}
    onPick={(points) => {
      settings.tutorAbove.value = points;
    }}
  >
    {(n) => t.tutor.above({ n })}
  </Picker>
);

function TutorCard({ tutor, said, goOn }: { tutor: Tutor; said: Said; goOn(): Promise<unknown> }) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    // After the turn the player is busy with the next, and a key must not take one back.
    if (said.at && isTyping()) card.current?.querySelector<HTMLElement>(".primary")?.focus();
  }, [said]);
  const { comparison } = said.better_line;
  const n = lossPoints(said.points, comparison?.margin);
  return (
    <section ref={card} class="aside-card tutor paper" role="alert">
      <h2>
        <Icon name="lamp" /> {said.at ? t.tutor.better() : t.tutor.wasBetter()}
      </h2>
      <p>{said.at ? t.tutor.loses({ n }) : t.tutor.lost({ n })}</p>
      <Why comparison={comparison} />
      <div class="tutor-answers">
        <TaskButton does="retry" task={() => tutor.retry(said)}>
          {t.tutor.retry()}
        </TaskButton>
        <TaskButton class="ghost" does="show" task={() => tutor.retry(said, { shown: true })}>
          {t.tutor.show()}
        </TaskButton>
        <TaskButton class="ghost" does="go-on" task={goOn}>
          {t.tutor.goOn()}
        </TaskButton>
      </div>
    </section>
  );
}

interface ShownProps {
  said: Said;
  position: Position;
  onPlay(moves: string[]): Promise<unknown>;
  onClose(): void;
}

/** Back at the faulty choice: the player's turn beside the better one, which the board points out. */
function ShownCard({ said: { events, better_line: better }, position, onPlay, onClose }: ShownProps) {
  const tale = (told: Happening[]) =>
    told.some(({ type }) => type !== "end") ? (
      <Tale
        events={toldOf([{ events: told }])}
        cards={position.cards}
        subject={position.viewer ?? undefined}
      />
    ) : (
      t.plans.justEnd()
    );
  // Short of ending the turn, so that the player can still look at it.
  const moves = toFollow(better.moves);
  return (
    <section class="aside-card tutor tutor-shown paper" role="status">
      <h2>
        <Icon name="lamp" /> {t.tutor.better()}
      </h2>
      <BothTurns played={tale(events)} better={tale(better.events)} />
      <Why comparison={better.comparison} />
      <div class="hint-foot">
        <TaskButton does="follow" task={() => onPlay(moves)}>
          {t.review.playBetter()}
        </TaskButton>
      </div>
      <CloseButton onClick={onClose} />
    </section>
  );
}

/** With `isOpen` false, as during the guide's lessons, it changes nothing. */
export function useTutor(live: LiveTable, table: TableView, given: BoardActions, isOpen: boolean) {
  const tutor = useMemo(() => new Tutor(live), [live]);
  const [asking, setAsking] = useState(false);
  const canTakeBack = isOpen && table.can.take_back;
  const hasTutor = isOpen && table.can.tutor;
  tutor.isOn = hasTutor && settings.tutor.value;
  useEffect(() => void tutor.ask(), [table.options, tutor.isOn, settings.tutorAbove.value]);

  const takeBack = canTakeBack ? () => setAsking(true) : undefined;
  const actions = useMemo(() => ({ ...tutor.watching(given), takeBack }), [given, canTakeBack]);

  const said = tutor.said.value;
  const stands = tutor.isOn && said && (said.at ? said.at === table.options : canTakeBack);
  const goOn = async () => (said?.at ? actions.play(["end"]) : tutor.dismiss());
  const showing = tutor.showing.value;
  const shown = showing && table.options && showing.at === table.options ? showing : undefined;
  return {
    actions,
    card: shown ? (
      <ShownCard said={shown} position={table.position} onPlay={actions.play} onClose={tutor.dismiss} />
    ) : (
      stands && <TutorCard tutor={tutor} said={said} goOn={goOn} />
    ),
    marked: shown?.better_line.events,
    sheet: asking && canTakeBack && (
      <Confirm
        title={t.takeBack.title()}
        verb={t.takeBack.verb()}
        task={() => live.takeBack().then(tutor.dismiss)}
        onClose={() => setAsking(false)}
      >
        {t.takeBack.line()}
      </Confirm>
    ),
    menu: (closeMenu: () => void) =>
      (hasTutor || takeBack) && (
        <section>
          <h3 class="ruled">{t.tutor.practice()}</h3>
          {hasTutor && <TutorSwitch />}
          {tutor.isOn && <Strictness />}
          <button
            type="button"
            class="ghost"
            disabled={!takeBack}
            onClick={() => {
              closeMenu();
              takeBack?.();
            }}
          >
            <Icon name="restart" /> {t.buttons.takeBack()}
          </button>
        </section>
      ),
  };
}
