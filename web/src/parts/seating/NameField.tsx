const LONGEST_NAME = 40;

interface NameProps {
  label: string;
  /** What the player is called with no name. */
  otherwise?: string;
  value: string;
  onChange(name: string): void;
}

export const NameField = ({ label, otherwise = label, value, onChange }: NameProps) => (
  <input
    class="quill"
    aria-label={label}
    placeholder={otherwise}
    maxLength={LONGEST_NAME}
    autocomplete="off"
    value={value}
    onInput={(event) => onChange(event.currentTarget.value)}
  />
);
