import { ArrowLeft, CircleCheck, LoaderCircle, Presentation, TriangleAlert } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate, useSearchParams } from "react-router";
import { api } from "../../api/http.ts";
import type { ConnectionCheck } from "../../api/protocol.ts";
import { useResource } from "../data/useResource.ts";
import { Cards } from "../parts/Cards.tsx";
import { Pending } from "../parts/Failure.tsx";
import { Title } from "../parts/Title.tsx";
import { useComplain } from "../parts/Toaster.tsx";
import { JoinAddress } from "./JoinAddress.tsx";
import { useAddress } from "./useAddress.ts";
import { verdictOn } from "./verdict.ts";

const refreshMs = 2000;
const patienceMs = 30_000;
const icons = { waiting: LoaderCircle, good: CircleCheck, bad: TriangleAlert };

export function ConnectionPage() {
  const { t } = useTranslation("teacher");
  const code = useSearchParams()[0].get("room") ?? undefined;
  const { data, error, reload } = useResource("GET /connection", {}, refreshMs);
  return (
    <div className="page">
      <div className="spread">
        <Title>{t("connection.heading")}</Title>
        {code && (
          <Link className="button" to={`/teacher/rooms/${encodeURIComponent(code)}`}>
            <ArrowLeft className="mirrored" />
            {t("games.back")}
          </Link>
        )}
      </div>
      {data && !error ? (
        <Check check={data} code={code} />
      ) : (
        <Pending error={error} retry={reload} />
      )}
    </div>
  );
}

function Check({ check: { reach, addresses }, code }: { check: ConnectionCheck; code?: string }) {
  const { t } = useTranslation("teacher");
  const navigate = useNavigate();
  const complain = useComplain();
  const [address, choose] = useAddress(addresses);
  // Each new state of things gets its own wait.
  const state = `${reach} ${code}`;
  const [waitedOn, setWaitedOn] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setWaitedOn(state), patienceMs);
    return () => clearTimeout(timer);
  }, [state]);
  const system = useResource("GET /about").data?.system;
  const { key, tone, remedies } = verdictOn(reach, waitedOn === state, code !== undefined, system);
  const Icon = icons[tone];
  const canTry = address && reach !== "no-network" && reach !== "this-computer-only";
  const [opening, setOpening] = useState(false);
  const open = async (oneScreen: boolean) => {
    setOpening(true);
    try {
      const { current: id } = await api("GET /lessons");
      const room = await api("POST /lessons/{id}/rooms", { id, body: { oneScreen } });
      await navigate(oneScreen ? `/teacher/rooms/${room.code}` : `?room=${room.code}`);
    } catch (error) {
      complain(error);
    }
    setOpening(false);
  };
  return (
    <div className="room-top checking">
      {canTry && (
        <section className="panel invitation">
          <h2>{t(code ? "connection.tryRoom" : "connection.try")}</h2>
          <JoinAddress address={address} code={code} />
          {addresses.length > 1 && (
            <Cards
              small
              legend={t("connection.others")}
              value={address}
              onChange={choose}
              cards={addresses.map((value) => ({ value, title: value }))}
            />
          )}
        </section>
      )}
      <section className="panel stack">
        <div className={`verdict ${tone}`} role="status">
          <span className="emblem">
            <Icon className={tone === "waiting" ? "spin" : undefined} />
          </span>
          <div className="stack">
            <h2>{t(`connection.verdict.${key}.title`)}</h2>
            <p>{t(`connection.verdict.${key}.text`)}</p>
          </div>
        </div>
        {key === "needs-room" && (
          <button
            type="button"
            className="button primary"
            disabled={opening}
            onClick={() => open(false)}
          >
            {t("connection.openRoom")}
          </button>
        )}
        {tone === "bad" && (
          <>
            <ol className="remedies">
              {remedies.map((remedy) => (
                <li key={remedy}>{t(`connection.remedy.${remedy}`, { address })}</li>
              ))}
            </ol>
            <h3>{t("connection.noTime")}</h3>
            <p>{t("oneScreen.about")}</p>
            <button
              type="button"
              className="button primary"
              disabled={opening}
              onClick={() => open(true)}
            >
              <Presentation />
              {t("connection.oneScreen")}
            </button>
          </>
        )}
      </section>
    </div>
  );
}
