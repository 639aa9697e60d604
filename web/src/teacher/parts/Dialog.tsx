import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { ToastSlot } from "./Toaster.tsx";

interface Props {
  title: string;
  close: () => void;
  children: ReactNode;
  className?: string;
}

/** A modal dialog, open for as long as it is in the page. */
export function Dialog({ title, close, children, className = "panel" }: Props) {
  const { t } = useTranslation("teacher");
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it leaves the page hands the focus back to what opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={className}
      aria-labelledby={id}
      onClose={({ currentTarget }) => currentTarget.open || close()}
    >
      <div className="dialog-title">
        <h2 id={id}>
          <bdi>{title}</bdi>
        </h2>
        <button type="button" className="button plain" aria-label={t("close")} onClick={close}>
          <X />
        </button>
      </div>
      {children}
      <ToastSlot />
    </dialog>
  );
}
