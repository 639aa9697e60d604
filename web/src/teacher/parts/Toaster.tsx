import { Undo2, X } from "lucide-react";
import { createContext, type ReactNode, use, useEffect, useId, useState } from "react";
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
const SlotsContext = createContext<{
  toast?: Toast;
  topmost?: string;
  setSlots?: (change: (slots: string[]) => string[]) => void;
}>({});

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
  const [slots, setSlots] = useState<string[]>([]);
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
      <SlotsContext value={{ toast, topmost: slots.at(-1), setSlots }}>
        {children}
        <ToastSlot />
      </SlotsContext>
    </ShowContext>
  );
}

/** Where the message appears. A dialog has its own, since all that is behind it is inert. */
export function ToastSlot() {
  const { t } = useTranslation("teacher");
  const id = useId();
  const { toast, topmost, setSlots } = use(SlotsContext);
  useEffect(() => {
    setSlots?.((slots) => [...slots, id]);
    return () => setSlots?.((slots) => slots.filter((slot) => slot !== id));
  }, [id, setSlots]);
  const show = useToast();
  const undo = () => {
    show(undefined);
    toast?.undo?.();
  };
  // The button is a long way off by keyboard.
  useEffect(() => {
    if (!toast?.undo || id !== topmost) return;
    const press = (event: KeyboardEvent) => {
      const typing = document.activeElement?.matches("textarea, [type=text], [type=search]");
      if ((event.ctrlKey || event.metaKey) && event.key === "z" && !typing) undo();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <div className="toaster" role="alert">
      {toast && id === topmost && (
        <p className={toast.bad ? "toast bad" : "toast"}>
          {toast.text}
          {toast.undo && (
            <button
              type="button"
              className="undo"
              aria-keyshortcuts="Control+Z Meta+Z"
              onClick={undo}
            >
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
