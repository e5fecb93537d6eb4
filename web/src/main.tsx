import "./theme/theme.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { settings } from "./browser/settings";
import { keepPush } from "./parts/alerts/push";
import { guardGestures } from "./ui/gestures";

effect(() => {
  document.documentElement.lang = settings.language.value;
});

guardGestures();
keepPush();
// public/browser.js has told an older browser why nothing starts.
if (document.documentElement.className !== "outdated")
  render(<App />, document.getElementById("app") as HTMLElement);
