import { useEffect, useErrorBoundary } from "preact/hooks";
import { Start } from "./analysis/Start";
import { recoverTables } from "./api/client";
import { adoptSeat } from "./api/seats";
import { EventScreen } from "./events/EventScreen";
import { NewEvent } from "./events/NewEvent";
import { Tooltip } from "./explain/Tooltip";
import { Home } from "./home/Home";
import { Rejoin } from "./lobby/Rejoin";
import { AdoptKey, KeyScreen } from "./player/KeyScreen";
import { links, redirect, route } from "./router";
import { RulesScreen } from "./rules/Rules";
import { Session } from "./session/Session";
import { Setup } from "./setup/Setup";
import { canRemember } from "./storage";
import { useLoad } from "./ui/load";
import { Failure, Loading } from "./ui/Screen";
import { Toasts, tell } from "./ui/Toasts";
import { words } from "./ui/words";
import { Viewer } from "./viewer/Viewer";

// Last, so that its styles follow those of the table.

import { Editor } from "./editor/Editor";
import { ProgressScreen } from "./progress/ProgressScreen";
import { isShelf } from "./puzzles/onward";
import { NextPuzzle, PuzzleScreen } from "./puzzles/PuzzleScreen";
import { Shelves } from "./puzzles/Shelves";

/** Trades the secret of a link for seats, then takes it out of the address. */
function Redeem({ secret, onward }: { secret: () => Promise<void>; onward: string }) {
  const { error } = useLoad(() => secret().then(() => redirect(onward)));
  return error ? <Failure error={error} /> : <Loading />;
}

function Routed() {
  const [screen, id = "", third = "", last = ""] = route.value;
  const [crash] = useErrorBoundary(console.error);
  useEffect(() => scrollTo(0, 0), []);
  if (crash) return <Failure error={crash} />;
  if (screen === "new") return <Setup />;
  if (screen === "analyse") return <Start />;
  if (screen === "key") return id ? <AdoptKey secret={id} /> : <KeyScreen />;
  if (screen === "copy") return <Editor />;
  if (screen === "event")
    return id ? <EventScreen id={id} projector={third === "projector"} /> : <NewEvent />;
  if (screen === "progress") return <ProgressScreen />;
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
  if (screen === "table") return <Session id={id} invitation={third === "join" ? last : undefined} />;
  if (screen === "view" && (id === "tables" || id === "records" || id === "analyses"))
    return <Viewer study={{ kind: id, id: third }} />;
  return <Home />;
}

export function App() {
  const atTable = route.value[0] === "table";
  useEffect(() => {
    if (atTable && !canRemember()) tell(words.forgetful(), "error");
  }, [atTable]);
  return (
    <>
      <Routed key={route.value.slice(0, 3).join("/")} />
      <Toasts />
      <Tooltip />
    </>
  );
}
