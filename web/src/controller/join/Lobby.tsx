import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Look } from "../../api/protocol.ts";
import { CrewBadge } from "../../ui/CrewBadge.tsx";
import { Heading } from "../../ui/Heading.tsx";
import { usePieceName } from "../../ui/usePieceName.ts";
import { useSeat } from "../seat.ts";
import { LookPicker } from "./LookPicker.tsx";

export function Lobby() {
  const { t } = useTranslation("controller");
  const { view, me, crew, settings, send } = useSeat();
  const nameOf = usePieceName();
  const [look, setLook] = useState(me.look);
  const context = view.pace === "turns" ? "turns" : "together";
  const dress = (next: Look) => {
    setLook(next);
    void send({ type: "dress", look: next });
  };
  return (
    <>
      <Heading>{t("lobby.heading")}</Heading>
      <section className="card stack">
        <h2 className="row">
          <CrewBadge crew={me.crew} size="1.8em" />
          {t("lobby.crew", { crew: nameOf(me.crew) })}
        </h2>
        <p className="hint">
          {settings.gameMode === "team" && `${t(`common:team.${crew.team}`)} · `}
          {t("lobby.size", { count: crew.size - 1 })}
        </p>
        <LookPicker look={{ ...look, extra: me.look.extra }} onChange={dress} />
      </section>
      <section className="card stack">
        <p>{t(`lobby.goal.${settings.gameMode}`, { context })}</p>
        <p>{t(`lobby.quiz.${settings.quizMode}`, { context })}</p>
      </section>
      <p className="waiting">{t("lobby.waiting")}</p>
    </>
  );
}
