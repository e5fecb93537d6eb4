/** Each character's plan, and what the bots make of it. */

import type { Measurements } from "../../api/answers.generated";
import { Portrait } from "../../art/portraits/Portrait";
import { CHARACTERS } from "../../components";
import { numberText } from "../../i18n/formats";
import { characterName } from "../../i18n/names";
import { t } from "../../i18n/phrases";

export const Plans = ({ measured }: { measured: Measurements }) => (
  <ul class="lesson-plans">
    {CHARACTERS.map((character) => {
      const means = measured.characters[character];
      return (
        <li key={character}>
          <span class="s1">
            <Portrait character={character} />
          </span>
          <p>
            <b>{characterName(character)}.</b> {t.characterPlans[character]()}
            {means && (
              <small>
                {t.lessons.means({ posts: numberText(means.posts), contracts: numberText(means.contracts) })}
              </small>
            )}
          </p>
        </li>
      );
    })}
  </ul>
);
