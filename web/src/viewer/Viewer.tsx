import "./viewer.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { getReplay } from "../api/client";
import type { Replay, Study } from "../api/table";
import { seatsOf } from "../api/wallet";
import { ScoreSheet } from "../final/Ending";
import { words as finalWords } from "../final/words";
import { Announcer } from "../log/Announcer";
import { Log, Tale } from "../log/Log";
import { passagesOf } from "../log/passages";
import { Menu } from "../menu/Menu";
import { Sitters } from "../session/seats";
import { TableScreen } from "../table/TableScreen";
import { Glyph } from "../ui/Glyph";
import { useLoad } from "../ui/load";
import { Failure, Loading, useTitle } from "../ui/Screen";
import { Sheet } from "../ui/Sheet";
import { spotAsked, useAddress } from "./address";
import { Controls } from "./Controls";
import { useCursor } from "./cursor";
import { decisionOf, toldAt } from "./line";
import { PlayOn } from "./PlayOn";
import { ReviewPanel, useReview } from "./Review";
import { ReviewedCard, TryAgain } from "./ReviewCards";
import { ScoreChart } from "./ScoreChart";
import { SeatPicker } from "./SeatPicker";
import { Sharing } from "./Sharing";
import { words } from "./words";

function Replaying({ study, replay }: { study: Study; replay: Replay }) {
  const { steps, opening, notes, start } = replay;
  const [asked] = useState(spotAsked);
  const cursor = useCursor(steps, asked.moves);
  const { moves, events, goTo } = cursor;
  const [sheet, setSheet] = useState<"review" | "scores" | "playOn" | null>(
    asked.panel === "review" ? "review" : null,
  );
  /** The number of moves before the decision whose better turn is pointed out. */
  const [pointed, setPointed] = useState(asked.panel === "better" ? asked.moves : null);
  const [matSeat, setMatSeat] = useState(seatsOf(study.id)[0] ?? 1);
  const reviewing = useReview(study, sheet === "review" || pointed !== null);
  const close = () => setSheet(null);
  useTitle(words.title());

  const panel = sheet === "review" ? sheet : pointed === moves ? "better" : undefined;
  useAddress(study, { moves, panel }, (spot) => {
    goTo(spot.moves);
    setSheet(spot.panel === "review" ? "review" : null);
    setPointed(spot.panel === "better" ? spot.moves : null);
  });
  function jump(wanted: number): void {
    goTo(wanted);
    close();
  }

  const position = steps[moves - 1]?.position ?? start;
  const over = position.phase === "over";
  const whole = useMemo(() => passagesOf(opening, steps, notes), [replay]);
  const told = useMemo(() => toldAt(steps, moves), [steps, moves]);
  const judged =
    pointed === moves
      ? reviewing.turns.find((turn) => turn.loss && decisionOf(steps, turn).moves === moves)
      : undefined;
  useLayoutEffect(() => judged && setMatSeat(judged.seat), [judged]);
  return (
    <div class="session" data-moves={moves}>
      <TableScreen
        position={position}
        matSeat={matSeat}
        events={events}
        options={null}
        told={told}
        marked={judged && decisionOf(steps, judged).better}
        menu={
          <Menu>
            <section>
              <SeatPicker label={words.seenFrom()} position={position} value={matSeat} onPick={setMatSeat} />
            </section>
            <Sharing study={study} replay={replay} moves={moves} />
          </Menu>
        }
        log={
          <Log
            passages={passagesOf(opening, steps.slice(0, moves), notes)}
            whole={whole}
            position={position}
            onJump={goTo}
          />
        }
        aside={judged && <ReviewedCard turn={judged} replay={replay} onClose={() => setPointed(null)} />}
        prompt={
          <Controls cursor={cursor} caption={<Tale events={told} cards={position.cards} />}>
            <button
              type="button"
              class="ghost"
              aria-label={finalWords.review()}
              onClick={() => setSheet("review")}
            >
              <Glyph name="chart" /> <span>{finalWords.review()}</span>
            </button>
            {judged ? (
              <TryAgain turn={judged} replay={replay} />
            ) : (
              <button type="button" class="primary" onClick={() => setSheet(over ? "scores" : "playOn")}>
                {over ? finalWords.scores() : words.playOn()}
              </button>
            )}
          </Controls>
        }
      />
      <Announcer events={events} cards={position.cards} />
      {sheet === "scores" && <ScoreSheet position={position} onClose={close} />}
      {sheet === "playOn" && <PlayOn replay={replay} moves={moves} position={position} onClose={close} />}
      {sheet === "review" && (
        <Sheet title={words.review()} shape="wide" onClose={close}>
          <ReviewPanel
            {...reviewing}
            replay={replay}
            moves={moves}
            onJump={jump}
            onChoose={(turn) => {
              const decision = decisionOf(steps, turn);
              setPointed(decision.moves);
              jump(decision.moves);
            }}
          >
            <ScoreChart
              title={words.scoreChart()}
              points={[start, ...steps.map((step) => step.position)].map(({ round, players }, index) => ({
                moves: index,
                round,
                scores: players.map(({ score }) => score.total),
              }))}
              moves={moves}
              onJump={jump}
            />
          </ReviewPanel>
        </Sheet>
      )}
    </div>
  );
}

/** A recorded game, move by move. */
export function Viewer({ study }: { study: Study }) {
  const { value: replay, error } = useLoad(() => getReplay(study));
  if (error) return <Failure error={error} />;
  if (!replay) return <Loading />;
  return (
    <Sitters.Provider
      value={replay.names.map((name, index) => ({ name, bot: replay.bots[index] ?? undefined }))}
    >
      <Replaying study={study} replay={replay} />
    </Sitters.Provider>
  );
}
