import type { ComponentProps } from "preact";
import { Icon } from "../art";
import { t } from "../i18n/phrases";

/** The cross in a card's corner. */
export const CloseButton = (props: ComponentProps<"button">) => (
  <button type="button" class="corner-button" aria-label={t.common.close()} {...props}>
    <Icon name="close" />
  </button>
);
