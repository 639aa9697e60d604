import i18next from "i18next";
import { Info, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "../../api/http.ts";
import { messageOf } from "../../ui/server/reword.ts";

/** What went wrong, and what to do about it. The server words its own refusals. */
export function explain(error: unknown): string {
  if (!(error instanceof ApiError)) return i18next.t("teacher:failure.unknown");
  if (error.status === 0 || error.status === 502) return i18next.t("teacher:failure.notRunning");
  if (error.status === 401) return i18next.t("teacher:failure.signedOut");
  if (error.status === 403 && !isSecureContext) return i18next.t("teacher:failure.elsewhere");
  return messageOf(error);
}

export function Notice({ bad = false, children }: { bad?: boolean; children: ReactNode }) {
  return (
    <div className={bad ? "notice bad" : "notice"} role={bad ? "alert" : "status"}>
      {bad ? <TriangleAlert /> : <Info />}
      <div>{children}</div>
    </div>
  );
}

/** Stands in for something that is loading, or that failed to. */
export function Pending({ error, retry }: { error: unknown; retry: () => void }) {
  const { t } = useTranslation("teacher");
  if (!error) {
    return (
      <p className="loading" role="status">
        <LoaderCircle className="spin" />
        {t("loading")}
      </p>
    );
  }
  return (
    <Notice bad>
      <p>{explain(error)}</p>
      <button type="button" className="button" onClick={retry}>
        {t("failure.retry")}
      </button>
    </Notice>
  );
}
