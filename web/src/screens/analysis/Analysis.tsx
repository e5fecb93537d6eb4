/** The analysis board: the table, with a tree of moves behind it and the coach beside it. */
import "./analysis.css";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Replay, Seat } from "../../api/answers.generated";
import { compare } from "../../api/lines";
import { Board } from "../../board/Board";
import { t } from "../../i18n/phrases";
import { Compare } from "../../parts/coach/Compare";
import { Announcer } from "../../parts/log/Announcer";
import { Log, Tale } from "../../parts/log/Log";
import { toldAt } from "../../parts/log/line";
import { passagesOf } from "../../parts/log/passages";
import { Menu } from "../../parts/menu/Menu";
import { ScoreSheet } from "../../parts/score/Ending";
import { useSeatName } from "../../parts/sitters";
import { useTitle } from "../../ui/Screen";
import { spotLink, useAddress } from "./address";
import { Bar, BarButton } from "./Bar";
import { BoardMenu, MenuTop } from "./BoardMenu";
import { BoardPage } from "./BoardPage";
import { BotsSheet } from "./BotsSheet";
import { type Bench, momentOf } from "./bench";
import { CardSheet } from "./Cards";
import { CoachPage } from "./CoachPage";
import { CorrectSheet } from "./CorrectSheet";
import { useCounsel } from "./counsel";
import { usePlayback } from "./cursor";
import { knownDice } from "./dice";
import { Keypad } from "./Keypad";
import { LinesPage } from "./LinesPage";
import { useEnd } from "./mover";
import { notesOf } from "./Notes";
import { PlayersSheet } from "./PlayersSheet";
import { Roll } from "./Roll";
import { PlayOn } from "./review/PlayOn";
import { PocketMistake, ReviewPage } from "./review/ReviewPage";
import { useReviewing } from "./review/reviewing";
import { useTrial } from "./review/trial";
import { type Page, Panel } from "./SidePanel";
import { coachIsOn, switchCoach } from "./thinking";
import { countGuesses, type Node, pathTo, recordAt, tipOf } from "./tree";

type Sheet = "scores" | "playOn" | "bots" | "compare" | "players" | "correct" | "correctTurn";

export function Analysis({ bench }: { bench: Bench }) {
  const { opened, keeper } = bench;
  const replayTo = (tip: Node): Replay => ({
    ...opened.replay,
    ...{ names: bench.tree.names, start: bench.tree.root.position, opening: bench.tree.root.events },
    ...{ record: recordAt(tip), steps: pathTo(tip) },
  });
  void bench.tree.changes.value;
  const mainTip = tipOf(bench.tree.root);
  const reviewing = useReviewing(
    bench,
    useMemo(() => replayTo(mainTip), [mainTip, bench.tree.names]),
  );
  const trial = useTrial(bench, reviewing);
  const { tree, cursor, mover } = trial ?? bench;
  const { node, events, isOwn } = cursor.spot.value;
  const [line, changes, stored] = [cursor.line.value, bench.tree.changes.value, keeper.stored.value];
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [seenFrom, setSeenFrom] = useState<Seat | null>(null);
  const [otherPage, setPage] = useState<Page>(mover.isRecording ? "lines" : "coach");
  const page = reviewing.panel ? "review" : otherPage;
  /** The move whose cards are being named. */
  const [naming, setNaming] = useState<Node | null>(null);
  const [isCoachAsked, askCoach] = useState(false);
  const { isRecording } = mover;
  const name = useSeatName();
  const close = () => setSheet(null);
  useTitle(keeper.title.value || t.analysis.title());
  usePlayback(cursor);
  useEffect(() => mover.stop, []);
  // At a real table a card is named as it comes up, and the coach speaks only where it is asked.
  useLayoutEffect(() => {
    const isNew = isOwn || (node === bench.arrival && !node.children.length);
    if (isRecording && isNew && !mover.run.peek() && countGuesses(node)) setNaming(node);
    askCoach(false);
  }, [node]);

  useLayoutEffect(() => trial && setSeenFrom(null), [trial?.start]);
  const { spot } = reviewing;
  useAddress(stored, spot, (asked) => {
    bench.cursor.goAlong(asked.moves, asked.variation);
    reviewing.follow(asked);
  });
  function turnTo(picked: Page) {
    if (picked === "review") return reviewing.showOverview();
    reviewing.close();
    setPage(picked);
  }

  const { to_move, phase } = node.position;
  const botsPlay = mover.run.value !== null;
  const isMoving = botsPlay || cursor.playing.value;
  const end = useEnd(mover, cursor, !isMoving);
  const matSeat = seenFrom ?? to_move ?? (node.seat || 1);
  const decides = end && matSeat === to_move ? end : undefined;
  const position = decides?.position ?? node.position;
  // Only a move that the user has just made may end the turn by itself.
  const options = useMemo(
    () => (decides?.options && !isOwn ? { ...decides.options, only_end: false } : (decides?.options ?? null)),
    [decides, cursor.spot.value],
  );
  const actions = useMemo(
    () => mover.actionsAt(node),
    [node, keeper.recording.value, isRecording, mover.corrects(node)],
  );
  // A phone then stays with the actions, and does not go to where the last move was made.
  const isEntering = mover.correcting.value || (node === mainTip && (isRecording || mover.corrects(node)));
  const told = useMemo(() => toldAt(line, node.number), [node]);

  const isCoachOn = isRecording ? isCoachAsked : coachIsOn.value;
  const idle = phase === "over" ? "over" : isMoving ? "moving" : isCoachOn ? undefined : "off";
  // In the review the coach would give the answers away, and the board's page needs the map clear.
  const isAdvising = !idle && page !== "review" && page !== "board";
  const counsel = useCounsel(cursor, isAdvising);
  const { thought } = counsel;

  const opening = tree.root.events;
  const notes = [...opened.replay.notes, ...opened.replay.links];
  const whole = useMemo(() => passagesOf(opening, line, notes), [line]);
  const passages = useMemo(() => passagesOf(opening, pathTo(node), notes), [node]);
  const log = <Log passages={passages} whole={whole} position={node.position} onJump={cursor.goTo} />;
  const variations = useMemo(
    () => bench.tree.nodes.filter(({ children }) => !children.length).length - 1,
    [changes],
  );

  const card = trial ? (
    <PocketMistake {...{ reviewing, trial }} />
  ) : (
    notesOf(bench, { end, name, onCards: setNaming, onPlayers: () => setSheet("players") })
  );
  const rolling = end?.to_roll.length &&
    to_move && {
      seat: to_move,
      colours: end.to_roll,
      onRoll: (move: string) => mover.enter(node, [move]),
    };
  const roll =
    rolling &&
    (isRecording || mover.corrects(node) ? (
      <Keypad node={node} {...rolling} />
    ) : (
      <Roll key={node.id} known={knownDice(tree, node, rolling.colours)} {...rolling} />
    ));
  return (
    <div
      class="session analysis"
      data-moves={node.number}
      data-recording={isRecording}
      data-saved={keeper.isSaved.value}
    >
      <Board
        {...{ position, matSeat, events, options, actions, log }}
        moment={trial ? undefined : momentOf(bench)}
        told={(isOwn && !botsPlay) || isEntering || node === trial?.start ? undefined : told}
        latest={told.length && !trial ? <Tale events={told} cards={position.cards} /> : undefined}
        marked={trial ? trial.marked : counsel.pointed?.events}
        plan={trial ? trial.plan : counsel.plan}
        aside={card || undefined}
        prompt={roll || undefined}
        menu={
          <Menu
            first={(closeMenu) => (
              <MenuTop
                bench={bench}
                link={spotLink(stored, spot)}
                onPlayers={() => {
                  closeMenu();
                  setSheet("players");
                }}
              />
            )}
          >
            <BoardMenu bench={bench} seenFrom={seenFrom} onSeat={setSeenFrom} />
          </Menu>
        }
        panel={{
          name: t.analysis.short(),
          calls: reviewing.calls,
          content: (
            <Panel
              {...{ page, variations, log }}
              onPick={turnTo}
              review={
                <ReviewPage {...{ reviewing, trial }} onJump={(moves) => bench.cursor.goAlong(moves)} />
              }
              board={<BoardPage root={tree.root} node={node} />}
              coach={
                <CoachPage
                  counsel={counsel}
                  idle={idle}
                  onSwitch={isRecording ? askCoach : switchCoach}
                  onPlay={(moves) => mover.play(counsel.start, moves)}
                  onCompare={() => setSheet("compare")}
                />
              }
              lines={
                <LinesPage
                  cursor={cursor}
                  onCorrect={() => setSheet("correctTurn")}
                  onPutBack={() => mover.putBack()}
                />
              }
            />
          ),
        }}
      />
      <Bar cursor={cursor} keeper={keeper} chances={thought?.analysed.chances} keepsChances={isAdvising}>
        {isRecording && !botsPlay ? (
          <>
            <BarButton glyph="people" name={t.recording.players()} onClick={() => setSheet("players")} />
            <button
              type="button"
              class="ghost analysis-correct"
              disabled={!line.length}
              onClick={() => setSheet("correct")}
            >
              {t.recording.correct()}
            </button>
          </>
        ) : (
          <>
            <BarButton glyph="chart" name={t.final.review()} onClick={reviewing.showOverview} />
            {botsPlay ? (
              <BarButton glyph="pause" name={t.analysis.stopBots()} onClick={mover.stop} />
            ) : (
              <BarButton
                glyph="bot"
                name={t.analysis.letBotsPlay()}
                disabled={phase === "over"}
                onClick={() => setSheet("bots")}
              />
            )}
            {phase === "over" ? (
              <BarButton
                class="primary"
                glyph="cup"
                name={t.final.scores()}
                onClick={() => setSheet("scores")}
              />
            ) : (
              <BarButton
                class="primary"
                glyph="die"
                name={t.review.playOn()}
                onClick={() => setSheet("playOn")}
              />
            )}
          </>
        )}
      </Bar>
      <Announcer events={events} cards={position.cards} />
      {sheet === "players" && (
        <PlayersSheet tree={bench.tree} mover={bench.mover} keeper={keeper} onClose={close} />
      )}
      {(sheet === "correct" || sheet === "correctTurn") && (
        <CorrectSheet
          {...{ cursor, mover }}
          within={sheet === "correctTurn" ? node : undefined}
          onCards={(drawn) => {
            mover.correcting.value = true;
            setNaming(drawn);
            close();
          }}
          onClose={close}
        />
      )}
      {naming && (
        <CardSheet
          node={naming}
          mover={mover}
          onClose={() => {
            mover.correcting.value = false;
            setNaming(null);
          }}
        />
      )}
      {sheet === "scores" && <ScoreSheet position={node.position} onClose={close} />}
      {sheet === "playOn" && (
        <PlayOn replay={replayTo(node)} moves={node.number} position={position} onClose={close} />
      )}
      {sheet === "bots" && <BotsSheet onPlay={(bot, span) => mover.letPlay(bot, span)} onClose={close} />}
      {sheet === "compare" && thought && counsel.turns.length > 1 && (
        <Compare
          key={JSON.stringify([thought.question.also, thought.question.effort])}
          turns={counsel.turns}
          position={counsel.start.position}
          first={counsel.rival}
          ask={(turn, other) => compare(thought.question, turn, other)}
          tagOf={counsel.tagOf}
          onClose={close}
        />
      )}
    </div>
  );
}
