import { settings } from "../../browser/settings";
import { t } from "../../i18n/phrases";
import { Toggle } from "../../ui/controls";

export const TutorSwitch = () => (
  <Toggle
    name={t.tutor.name()}
    line={t.tutor.line()}
    on={settings.tutor.value}
    onFlip={(on) => {
      settings.tutor.value = on;
    }}
  />
);
