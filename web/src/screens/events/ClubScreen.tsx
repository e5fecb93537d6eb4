import "./events.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ClubView } from "../../api/answers.generated";
import { type ClubActions, clubActions, getClub } from "../../api/clubs";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { Confirm } from "../../ui/Confirm";
import { TaskButton } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { EventSlip } from "./Events";
import { Join, MemberButtons } from "./Members";
import { NewLink } from "./NewLink";
import { Invitation, RosterScreen, Unloaded } from "./RosterScreen";
import { Season } from "./Season";

const REFRESH_MS = 5_000;

/** The club, kept up to date. Of the answers that are on their way, only the one asked for last is shown. */
function useClub(id: string) {
  const [{ club, error }, setState] = useState<{ club?: ClubView; error?: unknown }>({});
  const [season, setSeason] = useState<number>();
  const changes = useRef(0);
  useEffect(() => {
    let timer = 0;
    let isWanted = true;
    async function refresh() {
      const asked = changes.current;
      const isLatest = () => isWanted && asked === changes.current;
      await getClub(id, season).then(
        (latest) => isLatest() && setState({ club: latest }),
        (failure) => isLatest() && setState((known) => ({ ...known, error: failure })),
      );
      wait();
    }
    function wait() {
      if (isWanted) timer = window.setTimeout(() => (document.hidden ? wait() : refresh()), REFRESH_MS);
    }
    void refresh();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [id, season]);
  const actions = clubActions(id, (latest) => {
    changes.current += 1;
    setSeason(undefined);
    setState({ club: latest });
  });
  return { club, error, actions, setSeason };
}

interface ClubProps {
  club: ClubView;
  actions: ClubActions;
}

/** A member's way to their games, or a newcomer's into the club. */
function You({ club, actions }: ClubProps) {
  const member = club.members.find(({ number }) => number === club.you);
  if (!member) {
    const line = club.organiser ? t.events.joinToo() : t.clubs.joinLine();
    return <Join line={line} isAside={club.organiser} join={actions.join} />;
  }
  const who = <bdi>{member.name}</bdi>;
  if (club.tables.length > 0) {
    return (
      <div class="event-you">
        <p role="status">{t.events.youPlay({ who, n: club.tables.length })}</p>
        {club.tables.map(({ id, event }) => (
          <a key={id} class="primary" href={links.table(id)}>
            <span>{t.events.fixture({ name: <bdi>{event.name}</bdi>, n: event.round })}</span>
          </a>
        ))}
      </div>
    );
  }
  return (
    <div class="event-you">
      <p role="status">{member.resting ? t.clubs.youRest({ who }) : t.clubs.youAreIn({ who })}</p>
      <TaskButton class="ghost" task={() => actions.rest(member.number, !member.resting)}>
        {member.resting ? t.events.comeBack() : t.clubs.takeBreak()}
      </TaskButton>
    </div>
  );
}

function Organiser({ club, actions }: ClubProps) {
  const [chosen, setChosen] = useState(0);
  const [next, setNext] = useState(0);
  const member = club.members.find(({ number }) => number === chosen);
  const close = () => setChosen(0);
  return (
    club.members.length > 0 && (
      <section>
        <h2 class="ruled">
          {t.events.members({ n: club.members.filter(({ resting }) => !resting).length })}
        </h2>
        <p class="footnote">{t.clubs.pickMember()}</p>
        <MemberButtons members={club.members} onPick={setChosen} />
        {club.can_end_season && (
          <button type="button" class="ghost event-close" onClick={() => setNext(club.seasons + 1)}>
            {t.clubs.newSeason()}
          </button>
        )}
        {member && (
          <Sheet title={<bdi>{member.name}</bdi>} shape="small" onClose={close}>
            <div class="event-deeds">
              <TaskButton class="ghost" task={() => actions.rest(member.number, !member.resting).then(close)}>
                {member.resting ? t.clubs.enterAgain() : t.clubs.leaveOut()}
              </TaskButton>
              {member.removable && (
                <TaskButton class="ghost" task={() => actions.remove(member.number).then(close)}>
                  {t.clubs.remove()}
                </TaskButton>
              )}
              <NewLink roster={{ kind: "club", id: club.id }} member={member} />
            </div>
          </Sheet>
        )}
        {next > 0 && (
          <Confirm
            title={t.clubs.newSeason()}
            verb={t.clubs.startSeason({ n: next })}
            task={() => actions.startSeason(next)}
            onClose={() => setNext(0)}
          >
            {t.clubs.newSeasonLine()}
          </Confirm>
        )}
      </section>
    )
  );
}

/** The one page of a club, for its organiser, its members and whoever wants to join. */
export function ClubScreen({ id }: { id: string }) {
  const { club, error, actions, setSeason } = useClub(id);
  if (!club) return <Unloaded missing={t.clubs.missing()} error={error} />;
  const { organiser, events } = club;
  const isNew = organiser && club.seasons === 1 && events.length === 0;
  const invitation = <Invitation link={links.club(id)} line={t.clubs.invitationLine()} />;
  const calendar = (
    <section>
      <h2 class="ruled">{t.clubs.events()}</h2>
      {events.length > 0 ? (
        <ul class="event-slips">
          {events.map((event) => (
            <EventSlip key={event.id} event={event} />
          ))}
        </ul>
      ) : (
        <p>{organiser ? t.clubs.firstEvent() : t.clubs.noEvent()}</p>
      )}
      {organiser && (
        <a class="primary" href={links.newClubEvent(id)}>
          {t.clubs.newEvent()}
        </a>
      )}
    </section>
  );
  return (
    <RosterScreen name={club.name} error={error}>
      {!organiser && <You club={club} actions={actions} />}
      <div class="event-columns">
        <div>
          {isNew ? invitation : calendar}
          {organiser && <You club={club} actions={actions} />}
          {organiser && !isNew && invitation}
        </div>
        <div>
          {isNew && calendar}
          <Season club={club} onSeason={setSeason} />
          {organiser && <Organiser club={club} actions={actions} />}
        </div>
      </div>
    </RosterScreen>
  );
}
