/** The whole table at once, for a mouse. */
import { DeskAreas } from "./Frame";
import "./desk.css";
import { t } from "../../i18n/phrases";
import { Goals } from "../players/Goals";
import { Characters, Held, Identity, Supply } from "../players/mat";
import { Rivals } from "../players/Rival";
import { Rounds } from "../players/Rounds";
import { Stock } from "../players/Stock";
import { BonusActions, Hand } from "../players/tray";
import { ConfirmButton, HintButton, Restart, TakeBack } from "../prompt/buttons";
import { Question } from "../prompt/Question";
import type { BoardProps } from "../props";
import { useScene } from "../scene";
import { Notices } from "./Notices";

function Mat() {
  const { position, me } = useScene();
  return (
    <section class={`mat s${me.seat}`} data-phase={position.phase} aria-label={t.table.mat()}>
      {position.phase === "choose" ? (
        <Characters />
      ) : (
        <>
          <Identity />
          {position.phase !== "keep" && (
            <>
              <Hand />
              <BonusActions />
              <Stock player={me} />
              <Supply />
            </>
          )}
          <Held />
          <Goals />
        </>
      )}
    </section>
  );
}

/** Preact skips an element that it has drawn before, so these follow the scene alone. */
const [AREAS, MAT, RIVALS] = [<DeskAreas key="areas" />, <Mat key="mat" />, <Rivals key="rivals" />];

export function Desk({ menu, log, panel, aside, prompt, latest, skip, actions }: BoardProps) {
  return (
    <>
      {AREAS}
      <div class="prompt paper" data-area="prompt">
        {prompt ?? (
          <>
            <Question latest={latest} skip={skip} />
            <div class="prompt-buttons">
              <HintButton />
              {actions && <Restart />}
              {actions && <TakeBack />}
              <ConfirmButton skip={skip} />
            </div>
          </>
        )}
      </div>
      {MAT}
      <div class="side">
        <div class="corner">
          <Rounds />
          {menu}
        </div>
        {RIVALS}
        <div class="news">
          <div class="journal" data-area="log">
            {panel?.content ?? log}
          </div>
          <Notices>{aside}</Notices>
        </div>
      </div>
    </>
  );
}
