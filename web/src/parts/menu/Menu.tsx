import "./menu.css";
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { links } from "../../browser/router";
import { type Speed, STEP_MS, settings } from "../../browser/settings";
import { t } from "../../i18n/phrases";
import { LanguagePicker, Picker, Toggle } from "../../ui/controls";
import { Glyph } from "../../ui/Glyph";
import { Sheet } from "../../ui/Sheet";
import { tell } from "../../ui/Toasts";
import { CAN_NOTIFY, chime } from "../alerts/attention";
import { PushSwitch } from "../alerts/PushSwitch";
import { Rules } from "../rules/Rules";

const setting =
  <T,>(signal: Signal<T>) =>
  (value: T) => {
    signal.value = value;
  };

function setSound(on: boolean): void {
  settings.sound.value = on;
  if (on) chime();
}

async function setNotify(on: boolean): Promise<void> {
  settings.notify.value = on;
  if (!on || (await Notification.requestPermission()) === "granted") return;
  settings.notify.value = false;
  tell(t.menu.notifyRefused(), "error");
}

const Pace = () => (
  <section>
    <h3 class="ruled">{t.menu.speed()}</h3>
    <Picker
      label={t.menu.speed()}
      among={Object.keys(STEP_MS) as Speed[]}
      value={settings.speed.value}
      onPick={setting(settings.speed)}
    >
      {(speed) => t.speeds[speed]()}
    </Picker>
  </section>
);

const Preferences = () => (
  <section>
    <h3 class="ruled">{t.menu.preferences()}</h3>
    <LanguagePicker />
    <Toggle
      name={t.menu.skipEnd()}
      line={t.menu.skipEndLine()}
      on={settings.skipEnd.value}
      onFlip={setting(settings.skipEnd)}
    />
    <Toggle name={t.menu.sound()} on={settings.sound.value} onFlip={setSound} />
    {CAN_NOTIFY && (
      <Toggle
        name={t.menu.notify()}
        on={settings.notify.value && Notification.permission !== "denied"}
        onFlip={setNotify}
      />
    )}
    <PushSwitch />
  </section>
);

interface MenuProps {
  /** What this screen adds to the menu. */
  children: ComponentChildren;
  /** The same, for the top, where a button may put the menu away. */
  first?: (close: () => void) => ComponentChildren;
}

/** The two buttons in the board's corner. */
export function Menu({ children, first }: MenuProps) {
  const [open, setOpen] = useState<"menu" | "rules" | null>(null);
  const close = () => setOpen(null);
  return (
    <>
      <button
        type="button"
        class="corner-button menu-rules"
        aria-label={t.rules.title()}
        onClick={() => setOpen("rules")}
      >
        <Icon name="book" />
      </button>
      <button type="button" class="corner-button" aria-label={t.menu.menu()} onClick={() => setOpen("menu")}>
        <Icon name="menu" />
      </button>
      {open === "rules" && (
        <Sheet title={t.rules.title()} onClose={close}>
          <Rules />
        </Sheet>
      )}
      {open === "menu" && (
        <Sheet title={t.menu.menu()} onClose={close}>
          <p class="menu-pair">
            <a class="ghost" href={links.home}>
              <Glyph name="home" /> {t.common.home()}
            </a>
            <button type="button" class="ghost" onClick={() => setOpen("rules")}>
              <Icon name="book" /> {t.rules.short()}
            </button>
          </p>
          {first?.(close)}
          <Pace />
          {children}
          <Preferences />
        </Sheet>
      )}
    </>
  );
}
