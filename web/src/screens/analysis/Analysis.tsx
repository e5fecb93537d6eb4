/** The analysis board: the table, with a tree of moves behind it and the coach beside it. */
import "./analysis.css";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { compare } from "../../api/lines";
import type { Seat } from "../../api/story";
import type { Replay } from "../../api/table";
import { Board } from "../../board/Board";
import { t } from "../../i18n/phrases";
import { Compare } from "../../parts/coach/Compare";
import { Announcer } from "../../parts/log/Announcer";
import { Log, Tale } from "../../parts/log/Log";
import { decisionOf, toldAt } from "../../parts/log/line";
import { passagesOf } from "../../parts/log/passages";
import { Menu } from "../../parts/menu/Menu";
import { ScoreSheet } from "../../parts/score/Ending";
import { useTitle } from "../../ui/Screen";
import { type Bookmark, spotAsked, spotLink, useAddress } from "./address";
import { Bar, BarButton } from "./Bar";
import { BoardMenu } from "./BoardMenu";
import { BotsSheet } from "./BotsSheet";
import { TurnedUp } from "./Cards";
import { CoachPage } from "./CoachPage";
import { useCounsel } from "./counsel";
import { Cursor, usePlayback } from "./cursor";
import { knownDice } from "./dice";
import { Keeper } from "./keeper";
import { LinesPage } from "./LinesPage";
import { Mover, useEnd } from "./mover";
import type { Opened } from "./open";
import { Roll } from "./Roll";
import { PlayOn } from "./review/PlayOn";
import { useReview } from "./review/Review";
import { ReviewedCard, TryAgain } from "./review/ReviewCards";
import { ReviewSheet } from "./review/ReviewSheet";
import { type Page, Panel } from "./SidePanel";
import { coachIsOn } from "./thinking";
import { type Node, pathTo, recordAt, Tree, tipOf, variationOf } from "./tree";

type Sheet = "review" | "scores" | "playOn" | "bots" | "compare";

function setUp(opened: Opened) {
  const [tree, asked] = [new Tree(opened.replay, opened.deal, opened.branches), spotAsked()];
  const cursor = new Cursor(tree);
  cursor.goAlong(asked.moves, asked.variation);
  return { asked, tree, cursor, mover: new Mover(cursor), keeper: new Keeper(opened, tree) };
}

export function Analysis({ opened }: { opened: Opened }) {
  const [{ asked, tree, cursor, mover, keeper }] = useState(() => setUp(opened));
  const { node, events, isOwn } = cursor.spot.value;
  const [line, changes, stored] = [cursor.line.value, tree.changes.value, keeper.stored.value];
  const [sheet, setSheet] = useState<Sheet | null>(asked.panel === "review" ? "review" : null);
  /** The decision whose better turn the review points out. */
  const [pointed, setPointed] = useState(asked.panel === "better" ? node : null);
  const [seenFrom, setSeenFrom] = useState<Seat | null>(null);
  const [page, setPage] = useState<Page>("coach");
  const close = () => setSheet(null);
  useTitle(keeper.title.value || t.analysis.title());
  usePlayback(cursor);
  useEffect(() => mover.stop, []);

  const replayTo = (tip: Node): Replay => ({ ...opened.replay, record: recordAt(tip), steps: pathTo(tip) });
  const mainTip = tipOf(tree.root);
  const main = useMemo(() => replayTo(mainTip), [mainTip]);
  const reviewing = useReview(
    stored,
    main.record,
    (sheet === "review" || pointed === node) && keeper.isSaved.value,
  );
  const judged =
    pointed === node && !variationOf(node)
      ? reviewing.turns.find((turn) => turn.loss && decisionOf(main.steps, turn).moves === node.number)
      : undefined;
  useLayoutEffect(() => judged && setSeenFrom(null), [judged]);

  const spot: Bookmark = {
    moves: node.number,
    variation: variationOf(node)?.id,
    panel: sheet === "review" ? sheet : pointed === node ? "better" : undefined,
  };
  useAddress(stored, spot, ({ moves, variation, panel }) => {
    cursor.goAlong(moves, variation);
    setSheet(panel === "review" ? "review" : null);
    setPointed(panel === "better" ? cursor.node : null);
  });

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
  const actions = useMemo(() => mover.actionsAt(node), [node]);
  const told = useMemo(() => toldAt(line, node.number), [node]);

  const idle =
    phase === "over" ? "over" : isMoving ? "moving" : coachIsOn.value || judged ? undefined : "off";
  const counsel = useCounsel(cursor, !idle, judged?.better.slice(node.number - judged.move + 1));
  const { thought } = counsel;

  const { opening } = opened.replay;
  const notes = [...opened.replay.notes, ...opened.replay.links];
  const whole = useMemo(() => passagesOf(opening, line, notes), [line]);
  const passages = useMemo(() => passagesOf(opening, pathTo(node), notes), [node]);
  const log = <Log passages={passages} whole={whole} position={node.position} onJump={cursor.goTo} />;
  const variations = useMemo(
    () => tree.nodes.filter(({ children }) => !children.length).length - 1,
    [changes],
  );

  const card = judged ? (
    <ReviewedCard turn={judged} replay={main} onClose={() => setPointed(null)}>
      <button
        type="button"
        class="ghost"
        disabled={counsel.turns.length < 2}
        onClick={() => setSheet("compare")}
      >
        {t.plans.compare()}
      </button>
      <TryAgain turn={judged} replay={main} />
    </ReviewedCard>
  ) : (
    end &&
    end.unseen.length > 0 && <TurnedUp key={node.id} end={end} onName={(cards) => mover.name(node, cards)} />
  );
  const roll = end && to_move && end.to_roll.length > 0 && (
    <Roll
      key={node.id}
      seat={to_move}
      colours={end.to_roll}
      known={knownDice(tree, node, end.to_roll)}
      onRoll={(move) => mover.play(node, [move])}
    />
  );
  return (
    <div class="session analysis" data-moves={node.number} data-saved={keeper.isSaved.value}>
      <Board
        {...{ position, matSeat, events, options, actions, log }}
        told={isOwn && !botsPlay ? undefined : told}
        latest={told.length && !judged ? <Tale events={told} cards={position.cards} /> : undefined}
        marked={counsel.pointed?.events ?? (judged && decisionOf(main.steps, judged).better)}
        plan={counsel.plan}
        aside={card || undefined}
        prompt={roll || undefined}
        menu={
          <Menu>
            <BoardMenu
              keeper={keeper}
              link={spotLink(stored, { ...spot, panel: undefined })}
              moves={node.number}
              record={() => recordAt(node)}
              line={() => replayTo(line.at(-1) ?? node)}
              seenFrom={seenFrom}
              onSeat={setSeenFrom}
            />
          </Menu>
        }
        panel={{
          name: t.analysis.short(),
          content: (
            <Panel
              {...{ page, variations, log }}
              onPick={setPage}
              coach={
                <CoachPage
                  counsel={counsel}
                  idle={idle}
                  onPlay={(moves) => mover.play(counsel.start, moves)}
                  onCompare={() => setSheet("compare")}
                />
              }
              lines={<LinesPage cursor={cursor} />}
            />
          ),
        }}
      />
      <Bar cursor={cursor} keeper={keeper} chances={thought?.analysed.chances} keepsChances={!idle}>
        <BarButton glyph="chart" name={t.final.review()} onClick={() => setSheet("review")} />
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
          <BarButton class="primary" glyph="cup" name={t.final.scores()} onClick={() => setSheet("scores")} />
        ) : (
          <BarButton
            class="primary"
            glyph="die"
            name={t.review.playOn()}
            onClick={() => setSheet("playOn")}
          />
        )}
      </Bar>
      <Announcer events={events} cards={position.cards} />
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
      {sheet === "review" && (
        <ReviewSheet
          reviewing={reviewing}
          replay={main}
          moves={node.number}
          onJump={(moves, isJudged) => {
            cursor.goAlong(moves);
            setPointed(isJudged ? cursor.node : null);
            close();
          }}
          onClose={close}
        />
      )}
    </div>
  );
}
