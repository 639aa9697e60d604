import { Presentation, TabletSmartphone } from "lucide-react";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { mostPupils } from "../../api/limits.ts";
import { useLesson } from "../data/useLesson.ts";
import { Cards } from "../parts/Cards.tsx";
import { ClassSelect } from "../parts/ClassSelect.tsx";
import { Switch } from "../parts/Switch.tsx";

const caps = [5, 10, 15, 20, 25, 30, 35, 40, 50, 60, 100, 150, 200, mostPupils];

/** Who may join, and on what. */
export function Joining() {
  const { t } = useTranslation("teacher");
  const id = useId();
  const { config, classes, change } = useLesson();
  const { oneScreen, maxPupils } = config;
  return (
    <>
      <Cards
        legend={t("joining.devices")}
        value={oneScreen ? "one" : "own"}
        onChange={(value) => change({ oneScreen: value === "one" })}
        cards={[
          {
            value: "own",
            title: t("joining.own"),
            text: t("joining.ownHint"),
            picture: <TabletSmartphone className="emblem" style={{ background: "var(--sea)" }} />,
          },
          {
            value: "one",
            title: t("oneScreen.name"),
            text: t("oneScreen.about"),
            picture: <Presentation className="emblem" style={{ background: "var(--sun)" }} />,
          },
        ]}
      />
      <div className="cards">
        <div className="field">
          <label htmlFor={`${id}-class`}>{t("joining.class")}</label>
          <ClassSelect
            id={`${id}-class`}
            classes={classes}
            value={config.classId}
            onChange={(classId) => change({ classId })}
          />
          <p className="hint">
            {t("joining.classHint")} <Link to="/teacher/classes">{t("classes.make")}</Link>
          </p>
        </div>
        {!oneScreen && (
          <>
            <div className="field">
              <label htmlFor={`${id}-cap`}>{t("joining.cap")}</label>
              <select
                id={`${id}-cap`}
                value={maxPupils}
                onChange={(event) => change({ maxPupils: Number(event.target.value) })}
              >
                {(caps.includes(maxPupils) ? caps : [maxPupils, ...caps]).map((count) => (
                  <option key={count} value={count}>
                    {t("joining.upTo", { count })}
                  </option>
                ))}
              </select>
              <p className="hint">{t("joining.capHint")}</p>
            </div>
            <fieldset>
              <legend>{t("joining.names")}</legend>
              <Switch
                label={t("joining.generated")}
                hint={t("joining.generatedHint")}
                on={config.generatedNames}
                onChange={(generatedNames) => change({ generatedNames })}
              />
            </fieldset>
          </>
        )}
      </div>
    </>
  );
}
