/** The frame of an event's page and of a club's. */
import type { ComponentChildren } from "preact";
import { isRefusal } from "../../api/request";
import { t } from "../../i18n/phrases";
import { Share } from "../../parts/seating/Share";
import { errorText } from "../../ui/errors";
import { Loading, Screen } from "../../ui/Screen";

/** Until the first answer. `missing` is the title if there is nothing at that link. */
export const Unloaded = ({ missing, error }: { missing: string; error: unknown }) =>
  isRefusal(error, "not_found") ? (
    <Screen title={missing} narrow>
      <p role="alert">{t.events.missingLine()}</p>
    </Screen>
  ) : (
    <Loading error={error} />
  );

/** After a failed refresh, the last answer stays on show under the `error`. */
export const RosterScreen = ({
  name,
  error,
  children,
}: {
  name: string;
  error: unknown;
  children: ComponentChildren;
}) => (
  <div class="event">
    <Screen title={name}>
      {error !== undefined && (
        <p role="alert" class="lobby-notice">
          {errorText(error)}
        </p>
      )}
      {children}
    </Screen>
  </div>
);

export const Invitation = ({ link, line }: { link: string; line?: string }) => (
  <section class="event-invitation">
    <h2 class="ruled">{t.events.invitation()}</h2>
    {line && <p class="footnote">{line}</p>}
    <Share link={link} label={t.events.invitation()} />
  </section>
);
