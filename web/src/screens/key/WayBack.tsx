import "./key.css";
import { useState } from "preact/hooks";
import type { Friend } from "../../api/answers.generated";
import { comeBack, friendsOf, wayBackFor } from "../../api/friends";
import { isRefusal } from "../../api/request";
import { links, redirect } from "../../browser/router";
import { listText, locale } from "../../i18n/formats";
import { t } from "../../i18n/phrases";
import { Share } from "../../parts/seating/Share";
import { Described, TaskButton } from "../../ui/controls";
import { useLoad } from "../../ui/load";
import { Loading, Screen } from "../../ui/Screen";
import { Sheet } from "../../ui/Sheet";
import { tell } from "../../ui/Toasts";
import { AskFirst } from "./AskFirst";

const nameOf = ({ name }: Friend) => name || t.wayBack.nameless();

function lastGame({ rivals, played }: Friend): string {
  const day = new Date(played * 1000).toLocaleDateString(locale(), { dateStyle: "medium" });
  return rivals.length ? t.wayBack.playedWith({ day, rivals: listText(rivals) }) : t.wayBack.played({ day });
}

/** For the host, whose key is `secret`. */
export function Friends({ secret }: { secret: string }) {
  const { value: friends, error } = useLoad(() => friendsOf(secret));
  const [sent, setSent] = useState<{ who: string; link: string } | null>(null);
  const isOld = isRefusal(error, "bad_token", "no_token");
  if (!friends && !isOld) return <Loading error={error} />;
  return (
    <Screen title={t.wayBack.title()} narrow>
      <p>{isOld ? t.wayBack.oldKey() : t.wayBack.why()}</p>
      {friends?.length === 0 && <p class="footnote">{t.wayBack.nobody()}</p>}
      <ul class="key-friends">
        {friends?.map((friend) => (
          <li key={`${friend.table} ${friend.seat}`}>
            <Described name={<bdi>{nameOf(friend)}</bdi>} line={lastGame(friend)} />
            <TaskButton
              class="ghost"
              task={() => wayBackFor(friend, secret).then((link) => setSent({ who: nameOf(friend), link }))}
            >
              {t.menu.reissueConfirm()}
            </TaskButton>
          </li>
        ))}
      </ul>
      {sent && (
        <Sheet
          title={t.wayBack.linkFor({ who: <bdi>{sent.who}</bdi> })}
          shape="small"
          onClose={() => setSent(null)}
        >
          <p>{t.wayBack.send({ who: <bdi>{sent.who}</bdi> })}</p>
          <Share link={links.wayBack(sent.link)} label={t.wayBack.linkFor({ who: sent.who })} />
        </Sheet>
      )}
    </Screen>
  );
}

/** It asks first, so that a chat's preview of the link does nothing. */
export function ComeBack({ secret }: { secret: string }) {
  async function accept() {
    try {
      await comeBack(secret);
    } catch (error) {
      if (isRefusal(error, "not_allowed")) return tell(t.wayBack.notForHost(), "error");
      if (isRefusal(error, "bad_token")) return tell(t.wayBack.badLink(), "error");
      throw error;
    }
    redirect(links.home);
  }
  return <AskFirst title={t.wayBack.welcome()} line={t.wayBack.welcomeLine()} task={accept} />;
}
