/** Which language the player reads, and its catalogue. Only that one is fetched. */
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { effect, signal } from "@preact/signals";
import { remembered } from "../browser/storage";
import { LANGUAGES } from "./catalogue.generated";

export type Language = keyof typeof LANGUAGES;

const RETRY_MS = 2000;

const isLanguage = (code: unknown): code is Language => Object.hasOwn(LANGUAGES, String(code));

/** The first of the browser's languages that there is a catalogue for. "fr-CA" also asks for "fr". */
const preferred = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find(isLanguage);

/** Assign to it to change the language. The page follows once the catalogue has come. */
export const chosenLanguage = remembered<Language>("language", preferred ?? "en", isLanguage);

function catalogueOf(language: Language, text: string) {
  const { locale } = LANGUAGES[language];
  const bundle = new FluentBundle(locale, { useIsolating: false });
  bundle.addResource(new FluentResource(text));
  return { language, locale, bundle };
}

/** The catalogue in use. A component that reads it, through a phrase or a format, follows the language. */
export const catalogue = signal(catalogueOf(chosenLanguage.peek(), ""));

/** Goes on trying while the server cannot be reached, unless another language is chosen meanwhile. */
async function load(language: Language, loaded: () => void) {
  if (language !== chosenLanguage.peek()) return;
  const text = await fetch(new URL(`words.${language}.txt`, import.meta.url))
    .then((answer) => (answer.ok ? answer.text() : null))
    .catch(() => null);
  if (text === null) setTimeout(load, RETRY_MS, language, loaded);
  else if (language === chosenLanguage.peek()) {
    catalogue.value = catalogueOf(language, text);
    loaded();
  }
}

/** Keeps the catalogue in the chosen language from now on. No phrase can be said until this has resolved. */
export const followLanguage = () =>
  new Promise<void>((resolve) => effect(() => void load(chosenLanguage.value, resolve)));
