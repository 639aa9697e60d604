import { Check } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { longestChoice } from "../../../api/limits.ts";
import type { Finding, ImportPreview, Question } from "../../../api/protocol.ts";
import { Picture, Prose, pictureOf } from "../../../ui/Prose.tsx";
import { reword } from "../../../ui/server/reword.ts";
import { Field } from "../../parts/Field.tsx";
import { Switch } from "../../parts/Switch.tsx";
import { hasKey, type Keys, nameOf, withKey } from "./finishing.ts";

const atATime = 100;
// The heading says as much.
const noKey = "it has no right answer";

interface KeyProps {
  question: Question;
  give: (key: Keys[string]) => void;
}

function KeyChoices({ question, give }: KeyProps) {
  const { t } = useTranslation("library");
  const { kind, choices, correct } = question;
  const tap = (choice: string) => {
    const others = kind === "multi" ? correct.filter((each) => each !== choice) : [];
    give({ kind, correct: correct.includes(choice) ? others : [...others, choice] });
  };
  return (
    <div className="key-choices">
      {choices.map((choice, position) => (
        <button
          key={choice}
          type="button"
          className="button small"
          aria-pressed={correct.includes(choice)}
          onClick={() => tap(choice)}
        >
          {correct.includes(choice) && <Check strokeWidth={4} />}
          <Picture picture={pictureOf(question, position)} />
          {!pictureOf(question, position) && (
            <bdi>
              <Prose text={choice} />
            </bdi>
          )}
        </button>
      ))}
      {choices.length > 2 && (correct.length > 0 || kind === "multi") && (
        <label>
          <input
            type="checkbox"
            checked={kind === "multi"}
            onChange={({ target }) =>
              give({ kind: target.checked ? "multi" : "choice", correct: correct.slice(0, 1) })
            }
          />
          {t("import.several")}
        </label>
      )}
    </div>
  );
}

interface ItemProps extends KeyProps {
  finding?: Finding;
  lacksOnlyKey: boolean;
}

function Item({ question, give, finding, lacksOnlyKey }: ItemProps) {
  const { t } = useTranslation("library");
  const { kind, text, picture, choices, correct } = question;
  return (
    <fieldset className="stack">
      <legend dir="auto">
        <b>
          <Prose text={text} />
        </b>
      </legend>
      <Picture picture={picture} />
      {finding && !(lacksOnlyKey && finding.why === noKey) && (
        <p className="hint">
          {reword(finding.wherePhrase)}: {reword(finding.whyPhrase)}.{" "}
          {!lacksOnlyKey && t("import.later")}
        </p>
      )}
      {lacksOnlyKey && choices.length > 0 && <KeyChoices question={question} give={give} />}
      {lacksOnlyKey && choices.length === 0 && (
        <Field
          label={t("import.typeKey")}
          maxLength={longestChoice}
          value={correct[0] ?? ""}
          onChange={(typed) => give({ kind, correct: typed ? [typed] : [] })}
        />
      )}
    </fieldset>
  );
}

interface Props {
  preview: ImportPreview;
  keys: Keys;
  setKeys: (keys: Keys) => void;
  keeps: boolean;
  setKeeps: (keeps: boolean) => void;
}

/** The questions that cannot be played yet. The teacher taps or types each one's answer. */
export function UnfinishedList({ preview: { unfinished, skipped }, keys, ...props }: Props) {
  const { t } = useTranslation("library");
  const [shown, setShown] = useState(atATime);
  if (unfinished.length === 0) return null;
  const left = unfinished.filter((each) => !hasKey(withKey(each, keys))).length;
  return (
    <section className="panel stack unfinished-list">
      <h3 aria-live="polite">{t("import.unfinished", { count: left })}</h3>
      {unfinished.some(({ lacksOnlyKey }) => lacksOnlyKey) && <p>{t("import.tap")}</p>}
      {unfinished.slice(0, shown).map((each) => (
        <Item
          key={each.finding}
          question={withKey(each, keys)}
          finding={skipped[each.finding]}
          lacksOnlyKey={each.lacksOnlyKey}
          give={(key) => props.setKeys({ ...keys, [nameOf(each.question)]: key })}
        />
      ))}
      {shown < unfinished.length && (
        <button type="button" className="button" onClick={() => setShown(shown + atATime)}>
          {t("teacher:questions.more", { count: unfinished.length - shown })}
        </button>
      )}
      {left > 0 && <Switch label={t("import.keep")} on={props.keeps} onChange={props.setKeeps} />}
    </section>
  );
}
