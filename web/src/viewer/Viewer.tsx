import "./viewer.css";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { getReplay } from "../api/client";
import type { ReviewedTurn } from "../api/coach";
import type { Event } from "../api/story";
import type { Replay, Study } from "../api/table";
import { seatsOf } from "../api/wallet";
import { ScoreSheet } from "../final/Ending";
import { words as finalWords } from "../final/words";
import { Announcer } from "../log/Announcer";
import { Log } from "../log/Log";
import { passagesOf } from "../log/passages";
import { Menu } from "../menu/Menu";
import { links, route, showAddress } from "../router";
import { Sitters } from "../session/seats";
import { TableScreen } from "../table/TableScreen";
import { Glyph } from "../ui/Glyph";
import { useLoad } from "../ui/load";
import { Failure, Loading, useTitle } from "../ui/Screen";
import { Sheet } from "../ui/Sheet";
import { Controls } from "./Controls";
import { PlayOn } from "./PlayOn";
import { ReviewedCard, ReviewPanel, useReview } from "./Review";
import { ScoreChart } from "./ScoreChart";
import { SeatPicker } from "./SeatPicker";
import { Sharing } from "./Sharing";
import { words } from "./words";

/** Browsers refuse an address that changes as fast as a slider moves. */
const ADDRESS_MS = 250;
const NO_EVENTS: Event[] = [];

interface ViewerProps {
  study: Study;
  /** From the address: a number of moves, or "review". */
  at: string;
}

function Replaying({ study, at, replay }: ViewerProps & { replay: Replay }) {
  const { steps, opening, notes, start } = replay;
  const within = (moves: number) => Math.max(0, Math.min(Math.trunc(moves) || 0, steps.length));
  const [{ moves, events }, setPlace] = useState({ moves: within(Number(at)), events: NO_EVENTS });
  const [sheet, setSheet] = useState<"review" | "scores" | "playOn" | null>(at === "review" ? at : null);
  const [chosen, setChosen] = useState<ReviewedTurn | null>(null);
  const [matSeat, setMatSeat] = useState(seatsOf(study.id)[0] ?? 1);
  const reviewing = useReview(study, sheet === "review");
  const close = () => setSheet(null);
  useTitle(words.title());

  function goTo(wanted: number): void {
    const next = within(wanted);
    setPlace({ moves: next, events: (next === moves + 1 && steps[moves]?.events) || NO_EVENTS });
  }
  function jump(wanted: number): void {
    goTo(wanted);
    close();
  }
  useLayoutEffect(() => {
    if (at === "review") setSheet(at);
    else goTo(Number(at));
  }, [route.value]);
  useEffect(() => {
    const timer = setTimeout(() => showAddress(links.study(study, moves)), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [moves]);

  const position = steps[moves - 1]?.position ?? start;
  const over = position.phase === "over";
  const whole = useMemo(() => passagesOf(opening, steps, notes), [replay]);
  const judged = chosen?.move === moves + 1 ? chosen : null;
  return (
    <div class="session" data-moves={moves}>
      <TableScreen
        position={position}
        matSeat={matSeat}
        events={events}
        options={null}
        marked={judged?.better_line?.events}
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
        aside={judged ? <ReviewedCard turn={judged} replay={replay} /> : undefined}
        prompt={
          <Controls replay={replay} moves={moves} goTo={goTo}>
            <button
              type="button"
              class="ghost"
              aria-label={finalWords.review()}
              onClick={() => setSheet("review")}
            >
              <Glyph name="chart" /> <span>{finalWords.review()}</span>
            </button>
            <button type="button" class="primary" onClick={() => setSheet(over ? "scores" : "playOn")}>
              {over ? finalWords.scores() : words.playOn()}
            </button>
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
              setChosen(turn);
              setMatSeat(turn.seat);
              jump(turn.move - 1);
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
export function Viewer({ study, at }: ViewerProps) {
  const { value: replay, error } = useLoad(() => getReplay(study));
  if (error) return <Failure error={error} />;
  if (!replay) return <Loading />;
  return (
    <Sitters.Provider
      value={replay.names.map((name, index) => ({ name, bot: replay.bots[index] ?? undefined }))}
    >
      <Replaying study={study} at={at} replay={replay} />
    </Sitters.Provider>
  );
}
