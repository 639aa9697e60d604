import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Move, Refused, Welcome } from "../../api/protocol.ts";
import { bringAlbum } from "./albums.ts";
import { CodeForm } from "./CodeForm.tsx";
import { NameScreen } from "./NameScreen.tsx";

interface Props {
  welcome: Welcome;
  token: string;
  takeSeat: (move: Move) => Promise<Refused | undefined>;
  children: ReactNode;
}

/** The two ways to a seat: a personal code, which comes first for a class, or a name. */
export function Entrance({ welcome, token, takeSeat, children }: Props) {
  const { title, hasClass, settings } = welcome;
  const { t } = useTranslation("controller");
  const [byCode, setByCode] = useState(hasClass);
  const kind = hasClass ? "card" : "handover";
  const otherWay = (
    <button
      type="button"
      className={hasClass && byCode ? "button" : "link"}
      onClick={() => setByCode(!byCode)}
    >
      {t(byCode ? `${kind}.without` : `${kind}.with`)}
    </button>
  );
  if (byCode) {
    return (
      <main className="screen centred">
        <div>
          <h1>{t("name.heading")}</h1>
          <p dir="auto">{title}</p>
        </div>
        <CodeForm
          kind={kind}
          enter={(code) => {
            // The seat is not the one that an album was chosen for.
            bringAlbum(token, undefined);
            return takeSeat({ type: "claim", code });
          }}
        />
        {otherWay}
        {children}
      </main>
    );
  }
  return (
    <NameScreen
      code={welcome.code}
      title={title}
      named={settings.generatedNames}
      join={(name, look, albumId) =>
        takeSeat({ type: "join", name, look, album: bringAlbum(token, albumId) })
      }
    >
      {otherWay}
      {children}
    </NameScreen>
  );
}
