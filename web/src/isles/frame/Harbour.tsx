import { type FormEvent, useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Isle } from "../../api/protocol.ts";
import { useSocketState } from "../../api/socketClient.ts";
import { keepInTab, keptInTab } from "../../api/tab.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Heading } from "../../ui/Heading.tsx";
import { LanguagePicker } from "../../ui/LanguagePicker.tsx";
import { keptLook, newToken } from "../../ui/memory.ts";
import { prefer, preference } from "../../ui/preferences.ts";
import { Emblem } from "./Emblem.tsx";
import { FreePlay } from "./FreePlay.tsx";
import { IsleSocket } from "./isleSocket.ts";
import "./frame.css";

const lookAgainMs = 15_000;

/** A guest's treasures go with the device. A class pupil's go with their card. */
function islanderToken(): string {
  const token = preference("islander") ?? newToken();
  prefer("islander", token);
  return token;
}

function CardForm({ wrong, give }: { wrong: boolean; give(card: string): void }) {
  const { t } = useTranslation("isles");
  const submit = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    give(`${new FormData(event.currentTarget).get("card")}`);
  };
  return (
    <form className="card stack" onSubmit={submit}>
      <label htmlFor="card">{t("harbour.card")}</label>
      <input
        id="card"
        name="card"
        className="field"
        dir="ltr"
        maxLength={12}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        required
      />
      <p className="problem" role="alert">
        {wrong && t("harbour.wrongCard")}
      </p>
      <button type="submit" className="button go">
        {t("harbour.enter")}
      </button>
    </form>
  );
}

/** Free play: the isles that a teacher has opened, at the link that they gave. */
export default function Harbour({ place }: { place: string }) {
  const { t } = useTranslation("isles");
  const [{ token, look }] = useState(() => ({ token: islanderToken(), look: keptLook() }));
  const [pass, setPass] = useState(() => ({ card: keptInTab<string>("card", place) }));
  const socket = useMemo(
    () => new IsleSocket({ type: "to-harbour", place, token, look, ...pass }),
    [place, token, look, pass],
  );
  const { admitted, shut } = useSocketState(socket);
  const [isle, setIsle] = useState<Isle>();
  const give = (card?: string) => {
    keepInTab("card", place, card);
    setPass({ card });
  };
  useEffect(() => {
    if (!shut || ["bad-code", "not-found", "seat-in-use"].includes(shut)) return;
    setIsle(undefined);
    const timer = setTimeout(() => setPass((same) => ({ ...same })), lookAgainMs);
    return () => clearTimeout(timer);
  }, [shut]);

  if (admitted && !shut && isle && admitted.open.includes(isle)) {
    const owner = pass.card ?? token;
    return (
      <FreePlay {...{ isle, socket, owner }} look={admitted.look} quit={() => setIsle(undefined)} />
    );
  }
  const body = () => {
    if (shut === "bad-code") return <CardForm wrong={Boolean(pass.card)} give={give} />;
    if (shut) return <p className="card">{t([`harbour.${shut}`, "harbour.too-many"])}</p>;
    if (!admitted) return <p role="status">{t("controller:connecting.heading")}</p>;
    return (
      <>
        <p className="row">
          <Avatar look={admitted.look} /> <bdi>{admitted.name}</bdi>
        </p>
        <div className="isle-doors">
          {admitted.open.map((each) => (
            <button key={each} type="button" className="button" onClick={() => setIsle(each)}>
              <Emblem isle={each} />
              <b>{t(`common:isle.${each}`)}</b> <span>{t(`about.${each}`)}</span>
            </button>
          ))}
        </div>
        {admitted.name && (
          <button type="button" className="link" onClick={() => give()}>
            {t("controller:name.notMe", { name: admitted.name })}
          </button>
        )}
      </>
    );
  };
  return (
    <main className="screen harbour">
      <Heading>{t("harbour.heading")}</Heading>
      {body()}
      <LanguagePicker />
    </main>
  );
}
