import { X } from "lucide-react";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";

interface Toast {
  text: string;
  bad?: boolean;
}

const shownMs = 10_000;
const ToastContext = createContext<(toast: Toast) => void>(() => {});

/** Shows a short message at the top of the page, wherever the teacher has scrolled to. */
export function useToast(): (toast: Toast) => void {
  return use(ToastContext);
}

export function Toaster({ children }: { children: ReactNode }) {
  const { t } = useTranslation("teacher");
  const [toast, setToast] = useState<Toast>();
  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(() => setToast(undefined), shownMs);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <ToastContext value={setToast}>
      {children}
      <div className="toaster" role="alert">
        {toast && (
          <p className={toast.bad ? "toast bad" : "toast"}>
            {toast.text}
            <button type="button" aria-label={t("dismiss")} onClick={() => setToast(undefined)}>
              <X />
            </button>
          </p>
        )}
      </div>
    </ToastContext>
  );
}
