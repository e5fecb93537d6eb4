import { Portrait } from "../../art/portraits/Portrait";
import { CHARACTERS } from "../../components";
import { characterName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Picker } from "../../ui/controls";

export const CharacterPicker = ({ value, onPick }: { value: string; onPick(character: string): void }) => (
  <Picker label={t.setup.characters()} shape="medals" among={CHARACTERS} value={value} onPick={onPick}>
    {(each) => (
      <>
        <Portrait character={each} />
        <span class="unseen">{characterName(each)}</span>
      </>
    )}
  </Picker>
);
