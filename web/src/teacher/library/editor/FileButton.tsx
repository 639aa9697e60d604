import type { ComponentProps } from "react";

interface Props extends ComponentProps<"label"> {
  accept: string;
  take: (file: File) => void;
}

/** A button that picks a file. One that shows no words is named by its `title`. */
export function FileButton({ accept, take, children, className = "", title }: Props) {
  return (
    <label className={`button file ${className}`} title={title}>
      {children}
      <input
        type="file"
        accept={accept}
        className="visually-hidden"
        aria-label={title}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) take(file);
          // Otherwise the same file could not be picked again.
          target.value = "";
        }}
      />
    </label>
  );
}
