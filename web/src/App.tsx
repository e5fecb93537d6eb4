import "./theme/theme.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { stopped } from "./api/local/state";
import { adoptSeat } from "./api/seats";
import { recoverTables } from "./api/tables";
import { connectBy, isOffered, type Transport } from "./api/transport";
import { links, redirect, route } from "./browser/router";
import { canRemember } from "./browser/storage";
import { catalogue, followLanguage } from "./i18n/language";
import { t } from "./i18n/phrases";
import { allowTranslators } from "./i18n/translators";
import { keepPush } from "./parts/alerts/push";
import { Tooltip } from "./parts/explain/Tooltip";
import { Standing, Stopped } from "./parts/local/Standing";
import { RulesScreen } from "./parts/rules/Rules";
import { AnalysisScreen } from "./screens/analysis/AnalysisScreen";
import { Start } from "./screens/analysis/Start";
import { ClubScreen } from "./screens/events/ClubScreen";
import { EventScreen } from "./screens/events/EventScreen";
import { NewEvent } from "./screens/events/NewEvent";
import { OpenLink } from "./screens/events/NewLink";
import { Home } from "./screens/home/Home";
import { AdoptKey, KeyScreen } from "./screens/key/KeyScreen";
import { ComeBack, Friends } from "./screens/key/WayBack";
import { Setup } from "./screens/setup/Setup";
import { Rejoin } from "./screens/table/Rejoin";
import { TableScreen } from "./screens/table/TableScreen";
import { guardGestures } from "./ui/gestures";
import { useLoad } from "./ui/load";
import { Failure, Loading } from "./ui/Screen";
import { Toasts, tell } from "./ui/Toasts";

// Last, so that its styles follow those of the table.

import { Editor } from "./screens/editor/Editor";
import { isLesson, LessonScreen } from "./screens/lessons/LessonScreen";
import { Lessons } from "./screens/lessons/Lessons";
import { ProgressScreen } from "./screens/progress/ProgressScreen";
import { isShelf } from "./screens/puzzles/onward";
import { NextPuzzle, PuzzleScreen } from "./screens/puzzles/PuzzleScreen";
import { Shelves } from "./screens/puzzles/Shelves";

/** The screens that are of no use without a server. */
const WITH_COMPANY = ["key", "friends", "back", "event", "club"];

/** Trades the secret of a link for seats, then takes it out of the address. */
function Redeem({ secret, onward }: { secret: () => Promise<unknown>; onward: string }) {
  const { error } = useLoad(() => secret().then(() => redirect(onward)));
  return <Loading error={error} />;
}

function Routed() {
  const [screen, id = "", third = "", last = ""] = route.value;
  const [crash] = useErrorBoundary(console.error);
  useEffect(() => scrollTo(0, 0), []);
  if (crash) return <Failure error={crash} />;
  if (stopped.value && screen !== "rules") return <Stopped why={stopped.value} />;
  if (WITH_COMPANY.includes(screen ?? "") && !isOffered("company")) return <Home />;
  if (screen === "new") return <Setup />;
  if (screen === "analyse") return <Start />;
  if (screen === "friends") return <Friends secret={id} />;
  if (screen === "back") return <ComeBack secret={id} />;
  if (screen === "key") return id ? <AdoptKey secret={id} /> : <KeyScreen />;
  if (screen === "copy") return <Editor />;
  if ((screen === "event" || screen === "club") && third === "rejoin")
    return <OpenLink roster={{ kind: screen, id }} link={last} />;
  if (screen === "club") return third === "event" ? <NewEvent club={id} /> : <ClubScreen id={id} />;
  if (screen === "event")
    return id ? <EventScreen id={id} projector={third === "projector"} /> : <NewEvent />;
  if (screen === "progress") return <ProgressScreen />;
  if (screen === "lessons") return isLesson(id) ? <LessonScreen name={id} /> : <Lessons />;
  if (screen === "puzzles") {
    if (!isShelf(id)) return <Shelves />;
    return third ? <PuzzleScreen shelf={id} id={third} /> : <NextPuzzle shelf={id} />;
  }
  if (screen === "rules") return <RulesScreen />;
  // An owner's key from an earlier run of the program is no reason to stay away from home.
  if (screen === "owner")
    return <Redeem secret={() => recoverTables(id).catch(() => {})} onward={links.home} />;
  if (screen === "table" && third === "seat")
    return <Redeem secret={() => adoptSeat(id, last)} onward={links.table(id)} />;
  if (screen === "table" && third === "rejoin") return <Rejoin id={id} link={last} />;
  if (screen === "table") return <TableScreen id={id} invitation={third === "join" ? last : undefined} />;
  if (screen === "view" && (id === "tables" || id === "records" || id === "analyses"))
    return <AnalysisScreen stored={{ kind: id, id: third }} />;
  return <Home />;
}

function App() {
  const atTable = route.value[0] === "table";
  useEffect(() => {
    if (atTable && isOffered("company") && !canRemember()) tell(t.common.forgetful(), "error");
  }, [atTable]);
  return (
    <>
      <Routed key={route.value.slice(0, 3).join("/")} />
      <Standing />
      <Toasts />
      <Tooltip />
    </>
  );
}

/** Draws the page, which reaches the app through `end`. */
export function start(end: Transport): void {
  connectBy(end);
  effect(() => {
    document.documentElement.lang = catalogue.value.language;
  });
  guardGestures();
  keepPush();
  // public/browser.js has told an older browser why nothing starts.
  if (document.documentElement.className !== "outdated")
    followLanguage().then(() => {
      const root = document.getElementById("app") as HTMLElement;
      render(<App />, root);
      allowTranslators(root);
    });
}
