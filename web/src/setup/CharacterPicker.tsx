import { CHARACTERS } from "../components";
import { characterName } from "../i18n/names";
import { Portrait } from "../portraits/Portrait";
import { Picker } from "../ui/controls";
import { words } from "./words";

export const CharacterPicker = ({ value, onPick }: { value: string; onPick(character: string): void }) => (
  <Picker label={words.characters()} shape="medals" among={CHARACTERS} value={value} onPick={onPick}>
    {(each) => (
      <>
        <Portrait character={each} />
        <span class="unseen">{characterName(each)}</span>
      </>
    )}
  </Picker>
);
