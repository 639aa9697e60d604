import { Undo2, X } from "lucide-react";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { explain } from "./Failure.tsx";

interface Toast {
  text: string;
  bad?: boolean;
  undo?: () => void;
}

const shownMs = 10_000;
const undoMs = 20_000;
const ShowContext = createContext<(toast: Toast | undefined) => void>(() => {});
const ToastContext = createContext<Toast | undefined>(undefined);

/** Shows a short message at the top of the page, wherever the teacher has scrolled to. */
export function useToast(): (toast: Toast | undefined) => void {
  return use(ShowContext);
}

/** Shows why a request failed. */
export function useComplain(): (error: unknown) => void {
  const toast = useToast();
  return (error) => toast({ text: explain(error), bad: true });
}

export function Toaster({ children }: { children: ReactNode }) {
  const [toast, setToast] = useState<Toast>();
  useEffect(() => {
    if (!toast) return;
    // It stays for as long as the teacher is reaching for it.
    const leave = () => {
      if (!document.querySelector(".toast:hover, .toast:focus-within")) setToast(undefined);
    };
    const timer = setInterval(leave, toast.undo ? undoMs : shownMs);
    return () => clearInterval(timer);
  }, [toast]);
  return (
    <ShowContext value={setToast}>
      <ToastContext value={toast}>
        {children}
        <ToastSlot />
      </ToastContext>
    </ShowContext>
  );
}

/** Where the message appears. A dialog has its own, since all that is behind it is inert. */
export function ToastSlot() {
  const { t } = useTranslation("teacher");
  const toast = use(ToastContext);
  const show = useToast();
  const undo = () => {
    show(undefined);
    toast?.undo?.();
  };
  return (
    <div className="toaster" role="alert">
      {toast && (
        <p className={toast.bad ? "toast bad" : "toast"}>
          {toast.text}
          {toast.undo && (
            <button type="button" className="undo" onClick={undo}>
              <Undo2 className="mirrored" />
              {t("undo")}
            </button>
          )}
          <button type="button" aria-label={t("dismiss")} onClick={() => show(undefined)}>
            <X />
          </button>
        </p>
      )}
    </div>
  );
}
