import { Camera, Palette, Sparkles, Usb } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Notice, Pending } from "../../parts/Failure.tsx";
import { Title } from "../../parts/Title.tsx";
import { EndpointForm } from "./EndpointForm.tsx";
import { Missing } from "./Missing.tsx";
import { ModelRow } from "./ModelRow.tsx";
import { useModels } from "./useModels.ts";

const purposes = [
  { purpose: "language", Icon: Sparkles, colour: "lilac" },
  { purpose: "objects", Icon: Camera, colour: "sea" },
  { purpose: "backgrounds", Icon: Palette, colour: "pink" },
] as const;

export function ModelsPage() {
  const { t } = useTranslation("ai");
  const models = useModels();
  const { data, error, reload } = models.list;
  return (
    <div className="page">
      <div className="stack">
        <Title>{t("models.heading")}</Title>
        <p className="hint">{t("models.about")}</p>
      </div>
      {models.mayChange === false && <Notice>{t("models.askFirst")}</Notice>}
      {(!data || Boolean(error)) && <Pending error={error} retry={reload} />}
      {data &&
        purposes.map(({ purpose, Icon, colour }) => (
          <section key={purpose} className="panel stack">
            <div className="door">
              <Icon className="emblem" style={{ background: `var(--${colour})` }} />
              <h2>{t(`models.purpose.${purpose}`)}</h2>
            </div>
            <Missing purpose={purpose} models={models} />
            <ul className="models">
              {data.models
                .filter((model) => model.purpose === purpose)
                .map((model) => (
                  <li key={model.name}>
                    <ModelRow model={model} models={models} />
                  </li>
                ))}
            </ul>
            {purpose === "language" && <EndpointForm models={models} />}
          </section>
        ))}
      {data && models.mayChange && (
        <section className="panel stack">
          <div className="door">
            <Usb className="emblem" style={{ background: "var(--sand)" }} />
            <h2>{t("models.usb")}</h2>
          </div>
          <p>{t("models.usbHint")}</p>
          <div className="with-button">
            <input
              readOnly
              dir="ltr"
              aria-label={t("models.folder")}
              value={data.folder}
              onFocus={({ target }) => target.select()}
            />
            <button type="button" className="button" onClick={reload}>
              {t("models.lookAgain")}
            </button>
          </div>
        </section>
      )}
    </div>
  );
}
