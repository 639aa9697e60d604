import { Upload } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { explain, Notice } from "./Failure.tsx";

interface Props {
  label: string;
  accept?: string;
  upload: (file: File) => Promise<void>;
  children: ReactNode;
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Takes a file from the picker, or one dropped anywhere on the page, and shows its refusal. */
export function FilePicker({ label, accept, upload, children }: Props) {
  const { t } = useTranslation("teacher");
  const [dragging, setDragging] = useState(false);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<{ name: string; why: string }>();
  const take = async (file: File | undefined) => {
    if (!file) return;
    setRefusal(undefined);
    setBusy(true);
    await upload(file).catch((error) => setRefusal({ name: file.name, why: explain(error) }));
    setBusy(false);
  };
  useEffect(() => {
    const drag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") void take(event.dataTransfer.files[0]);
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, drag);
    return () => {
      for (const type of types) removeEventListener(type, drag);
    };
  });
  return (
    <div className="stack">
      <div className={dragging ? "dropzone dragging" : "dropzone"}>
        <label className="button">
          <Upload />
          {busy ? t("upload.busy") : label}
          <input
            type="file"
            accept={accept}
            className="visually-hidden"
            onChange={({ target }) => {
              void take(target.files?.[0]);
              // Otherwise the same file, once mended, could not be picked again.
              target.value = "";
            }}
          />
        </label>
        <p>{children}</p>
      </div>
      {refusal && (
        <div ref={reveal}>
          <Notice bad>
            <p>
              <b>{t("upload.refused", { name: refusal.name })}</b> {refusal.why}
            </p>
          </Notice>
        </div>
      )}
    </div>
  );
}
