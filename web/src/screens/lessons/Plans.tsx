/** Each character's plan, and what the bots make of it. */

import type { Measurements } from "../../api/answers.generated";
import { Portrait } from "../../art/portraits/Portrait";
import { CHARACTERS } from "../../components";
import { numberText, percentText } from "../../i18n/formats";
import { characterName } from "../../i18n/names";
import { t } from "../../i18n/phrases";

/** Each character has a few dozen games, so nothing is known finer. */
const meanText = (mean: number) => numberText(mean < 5 ? Math.round(2 * mean) / 2 : Math.round(mean));
const shareText = (share: number) => percentText(Math.round(20 * share) / 20);

export const Plans = ({ measured }: { measured: Measurements }) => (
  <ul class="lesson-plans">
    {CHARACTERS.map((character) => {
      const means = measured.characters[character];
      const text = character === "raschid" ? shareText : meanText;
      return (
        <li key={character}>
          <span class="s1">
            <Portrait character={character} />
          </span>
          <p>
            <b>{characterName(character)}.</b> {t.characterPlans[character]()}
            {means && (
              <small>
                {t.characterEvidence[character]({ own: text(means.own), others: text(means.others) })}
              </small>
            )}
          </p>
        </li>
      );
    })}
  </ul>
);
