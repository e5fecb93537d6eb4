import "./theme/theme.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { catalogue, followLanguage } from "./i18n/language";
import { allowTranslators } from "./i18n/translators";
import { keepPush } from "./parts/alerts/push";
import { guardGestures } from "./ui/gestures";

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
