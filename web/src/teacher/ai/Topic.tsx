import { useTranslation } from "react-i18next";
import { oldestAge, youngestAge } from "../../api/limits.ts";
import { Store, useStore } from "../data/store.ts";
import { Field } from "../parts/Field.tsx";

/** What the lesson is about, typed once for both its questions and its pictures. */
export const topicStore = new Store("ai-topic", { subject: "", age: "" });

export function TopicFields() {
  const { t } = useTranslation("ai");
  const [{ subject, age }] = useStore(topicStore);
  return (
    <>
      <Field
        label={t("topic.subject")}
        placeholder={t("topic.example")}
        required
        pattern=".*\S.*"
        value={subject}
        onChange={(subject) => topicStore.change({ subject })}
      />
      <Field
        label={t("topic.age")}
        type="number"
        required
        min={youngestAge}
        max={oldestAge}
        value={age}
        onChange={(age) => topicStore.change({ age })}
      />
    </>
  );
}

export function topic(): { subject: string; age: number } {
  const { subject, age } = topicStore.snapshot().value;
  return { subject: subject.trim(), age: Number(age) };
}
