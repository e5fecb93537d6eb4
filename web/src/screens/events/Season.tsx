import type { ClubView } from "../../api/answers.generated";
import { seasonResults } from "../../api/clubs";
import { t } from "../../i18n/phrases";
import { Select } from "../../ui/controls";
import { Names } from "./Members";
import { CsvButton, Ranks } from "./Ranks";

/** A club's members, and once a game has counted, a season's standings with their ratings. */
export function Season({ club, onSeason }: { club: ClubView; onSeason(season: number): void }) {
  const { name, season, seasons, you } = club;
  const members = club.members.filter(
    ({ resting, games, number }) => !resting || games > 0 || number === you,
  );
  if (seasons === 1 && !members.some(({ games }) => games > 0)) {
    // The organiser has the names as buttons.
    return club.organiser ? null : (
      <section>
        <h2 class="ruled">{t.events.members({ n: members.length })}</h2>
        <Names members={members} you={you} />
      </section>
    );
  }
  return (
    <section>
      <h2 class="ruled">{t.clubs.standings({ n: season })}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="event-standings" tabIndex={0}>
        <Ranks
          members={members}
          you={you}
          columns={[
            { heading: t.clubs.games(), cell: ({ games }) => games },
            { heading: t.clubs.rating(), cell: ({ rating }) => rating ?? "–" },
          ]}
        />
      </div>
      <p class="footnote">{t.clubs.scoring()}</p>
      <p class="button-row">
        {seasons > 1 && (
          <Select
            class="event-select"
            label={t.clubs.whichSeason()}
            among={Array.from({ length: seasons }, (_, back) => seasons - back)}
            value={season}
            onPick={onSeason}
          >
            {(n) => t.clubs.season({ n })}
          </Select>
        )}
        <CsvButton
          name={`${name} - ${t.clubs.season({ n: season })}`}
          get={(language) => seasonResults(club, language)}
        />
      </p>
    </section>
  );
}
