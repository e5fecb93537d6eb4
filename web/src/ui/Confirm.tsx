import type { ComponentChildren } from "preact";
import { t } from "../i18n/phrases";
import { TaskButton } from "./controls";
import { Sheet } from "./Sheet";

interface ConfirmProps {
  title: ComponentChildren;
  /** What the button says that does the `task`. */
  verb: string;
  task(): Promise<unknown>;
  onClose(): void;
  /** What will happen. */
  children: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export const Confirm = ({ title, verb, task, onClose, children }: ConfirmProps) => (
  <Sheet title={title} shape="small" onClose={onClose}>
    <p>{children}</p>
    <p class="button-row">
      <button type="button" class="ghost" onClick={onClose}>
        {t.common.cancel()}
      </button>
      <TaskButton task={() => task().then(onClose)}>{verb}</TaskButton>
    </p>
  </Sheet>
);
