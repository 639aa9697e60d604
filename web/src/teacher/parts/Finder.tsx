import { Search } from "lucide-react";

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  grow?: boolean;
}

/** A search box, whose label is also its placeholder. */
export function Finder({ label, value, onChange, grow }: Props) {
  return (
    <label className={grow ? "finder grow" : "finder"}>
      <Search />
      <input
        type="search"
        dir="auto"
        maxLength={200}
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
