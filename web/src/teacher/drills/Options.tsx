import { useTranslation } from "react-i18next";
import type { DrillOption, DrillSummary } from "../../api/protocol.ts";
import { languages } from "../../ui/language.ts";
import { Cards } from "../parts/Cards.tsx";
import { answerWays, type Recipe } from "./useRecipe.ts";

interface ValuesProps {
  option: DrillOption;
  chosen: string[];
  choose: (values: string[]) => void;
}

/** Any of them may be pressed together. With none, the level decides. */
function Values({ option, chosen, choose }: ValuesProps) {
  const { t } = useTranslation("drills");
  const chip = (title: string, pressed: boolean, values: string[]) => (
    <button
      key={title}
      type="button"
      className="chip filter"
      aria-pressed={pressed}
      onClick={() => choose(values)}
    >
      {title}
    </button>
  );
  return (
    <fieldset>
      <legend>{option.title}</legend>
      <div className="chips">
        {chip(t(option.name === "currency" ? "usualCurrency" : "usual"), chosen.length === 0, [])}
        {option.values.map(({ name, title }) =>
          chosen.includes(name)
            ? chip(
                title,
                true,
                chosen.filter((each) => each !== name),
              )
            : chip(title, false, [...chosen, name]),
        )}
      </div>
    </fieldset>
  );
}

export function Options({ drill, recipe }: { drill: DrillSummary; recipe: Recipe }) {
  const { t } = useTranslation("drills");
  const { wanted, change } = recipe;
  const levels = drill.ages.map((from, place) => {
    const to = (drill.ages[place + 1] ?? drill.oldest + 1) - 1;
    return {
      value: place + 1,
      title: t("levelName", { level: place + 1 }),
      text: t(from === to ? "oneAge" : "ages", { from, to }),
    };
  });
  return (
    <div className="panel drill-options">
      <Cards
        small
        legend={t("level")}
        cards={levels}
        value={wanted.level}
        onChange={(level) => change("level", level)}
      />
      {drill.options.map((option, place) => (
        <Values
          key={option.name}
          option={option}
          chosen={wanted.options[place]?.values ?? []}
          choose={(values) => change(option.name, values.join())}
        />
      ))}
      <Cards
        small
        legend={t("answers.legend")}
        cards={answerWays.map((value) => ({ value, title: t(`answers.${value}`) }))}
        value={wanted.answers}
        onChange={(answers) => change("answers", answers)}
      />
      <Cards
        small
        legend={t("language")}
        cards={Object.entries(languages).map(([value, title]) => ({ value, title }))}
        value={wanted.language}
        onChange={(language) => change("language", language)}
      />
    </div>
  );
}
