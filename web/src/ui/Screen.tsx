/** The frame of every screen that is not the board. */
import "./screen.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../art";
import { links } from "../browser/router";
import { t } from "../i18n/phrases";
import { Backdrop } from "./Backdrop";
import { LanguagePicker } from "./controls";
import { errorText } from "./errors";
import { Glyph } from "./Glyph";

const PRODUCT = "Marco Polo";

/** What the browser's tab says before the game's name. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · ${PRODUCT}` : PRODUCT;
    return () => {
      document.title = PRODUCT;
    };
  }, [title]);
}

export const Credit = () => (
  <p class="screen-credit">
    {t.common.credit()} <a href="static/licences.txt">{t.common.licences()}</a>
  </p>
);

interface ScreenProps {
  title: string;
  narrow?: boolean;
  children: ComponentChildren;
}

/** A scroll, unrolled on the map. */
export function Screen({ title, narrow, children }: ScreenProps) {
  useTitle(title);
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader would otherwise not hear that the screen has changed.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class="screen">
      <Backdrop />
      <header class="screen-bar">
        <a class="ghost" href={links.home}>
          <Glyph name="home" /> {t.common.home()}
        </a>
        <LanguagePicker />
      </header>
      <main class={`scroll-page paper ${narrow ? "scroll-narrow" : ""}`}>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </main>
    </div>
  );
}

/** In place of a screen whose content has not come: it is on its way, unless there is an `error`. */
export const Loading = ({ text = t.common.loading(), error }: { text?: string; error?: unknown }) =>
  error ? (
    <Failure error={error} />
  ) : (
    <main class="screen-loading" aria-busy="true">
      <Icon name="camel" />
      <h1>{text}</h1>
    </main>
  );

export const Failure = ({ error }: { error: unknown }) => (
  <Screen title={t.common.failure()} narrow>
    <div class="screen-failure">
      <Icon name="at-oasis" />
      <p role="alert">{errorText(error)}</p>
      <p class="button-row">
        <button type="button" class="ghost" onClick={() => location.reload()}>
          {t.common.reload()}
        </button>
        <a class="primary" href={links.home}>
          {t.common.home()}
        </a>
      </p>
    </div>
  </Screen>
);
