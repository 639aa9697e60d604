import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { api, rootApi } from "../../api/http.ts";
import type { Pairing } from "../../api/protocol.ts";
import { Pending } from "../parts/Failure.tsx";
import { Title } from "../parts/Title.tsx";

const askEveryMs = 1500;

/** The class game under way, since that is what a phone is paired for, or else the home page. */
async function firstPage(): Promise<string> {
  const { rooms } = await api("GET /rooms", { query: { limit: "50" } });
  const live = rooms.find(({ status, practisedSet }) => status !== "ended" && !practisedSet);
  return live ? `/teacher/rooms/${live.code}` : "/teacher";
}

/** What the phone shows until the teacher has typed its code into the dashboard. */
export function PairPage() {
  const { t } = useTranslation("teacher");
  const navigate = useNavigate();
  const [{ code, error }, setState] = useState<Pairing & { error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const look = async () => {
      try {
        const pairing = await rootApi("POST /pairing", {});
        if (!pairing.code) return navigate(await firstPage(), { replace: true });
        setState(pairing);
      } catch (failure) {
        setState({ error: failure });
      }
      if (wanted) timer = setTimeout(look, askEveryMs);
    };
    void look();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [navigate]);
  return (
    <div className="stack">
      <Title>{t("phone.thisPhone")}</Title>
      {code ? (
        <section className="panel stack">
          <p>{t("phone.showing")}</p>
          <p className="pairing-code" dir="ltr">
            {code}
          </p>
          <p className="hint">{t("phone.where")}</p>
        </section>
      ) : (
        <Pending error={error} retry={() => location.reload()} />
      )}
    </div>
  );
}
