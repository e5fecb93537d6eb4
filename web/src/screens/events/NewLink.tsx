/** A member's new link, for one who has lost their key: its making, and its opening. */
import { useState } from "preact/hooks";
import { issueLink, openLink, type Roster } from "../../api/events";
import { isRefusal } from "../../api/request";
import { links, redirect } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { Share } from "../../parts/seating/Share";
import { TaskButton } from "../../ui/controls";
import { Screen } from "../../ui/Screen";

export function NewLink({ roster, member }: { roster: Roster; member: { number: number; name: string } }) {
  const [link, setLink] = useState("");
  return link ? (
    <>
      <p>{t.events.reissued({ who: <bdi>{member.name}</bdi> })}</p>
      <Share link={links.relink(roster, link)} label={t.menu.reissueFor({ who: member.name })} />
    </>
  ) : (
    <>
      <p>{t.events.reissueLine()}</p>
      <TaskButton class="ghost" task={() => issueLink(roster, member.number).then(setLink)}>
        {t.events.reissue()}
      </TaskButton>
    </>
  );
}

/** It asks first, so that neither a chat's preview nor an organiser who tries the link uses it up. */
export function OpenLink({ roster, link }: { roster: Roster; link: string }) {
  const [isSpent, setSpent] = useState(false);
  const onward = links[roster.kind](roster.id);
  const open = () =>
    openLink(roster, link).then(
      () => redirect(onward),
      (error) => (isRefusal(error, "bad_token") ? setSpent(true) : Promise.reject(error)),
    );
  return (
    <Screen title={t.events.relink()} narrow>
      <p role="status">{isSpent ? t.events.relinkSpent() : t.events.relinkLine()}</p>
      <p class="button-row">
        <a class="ghost" href={onward}>
          {t.events.onlyLook()}
        </a>
        {!isSpent && <TaskButton task={open}>{t.events.relinkVerb()}</TaskButton>}
      </p>
    </Screen>
  );
}
