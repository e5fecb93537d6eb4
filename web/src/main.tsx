import "./theme/theme.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { settings } from "./settings";
import { guardGestures } from "./ui/gestures";

effect(() => {
  document.documentElement.lang = settings.language.value;
});

guardGestures();
render(<App />, document.getElementById("app") as HTMLElement);
