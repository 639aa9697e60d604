import { useTranslation } from "react-i18next";
import { reword } from "../../ui/server/reword.ts";
import { Store, useStore } from "../data/store.ts";
import { useLesson } from "../data/useLesson.ts";
import { useSummary } from "../data/useSummary.ts";
import { wayOf } from "../data/ways.ts";
import { LessonBreaks } from "../isles/BreakNotes.tsx";
import { Chips } from "../parts/Chips.tsx";
import { Disclosure } from "../parts/Disclosure.tsx";
import { Notice } from "../parts/Failure.tsx";
import { WayCards } from "../parts/WayCards.tsx";
import { Filling } from "./Filling.tsx";
import { Looks, Modes, Timing } from "./MoreOptions.tsx";
import { Step } from "./Step.tsx";

// They stay open on the way back from a board or the backgrounds.
const options = new Store("quizisles.more-options", { open: false });

export function SettingsStep() {
  const { t } = useTranslation("teacher");
  const { config, change } = useLesson();
  const [{ open }] = useStore(options);
  const { settings } = useSummary();
  return (
    <Step step="settings">
      {config.noticePhrase && <Notice>{reword(config.noticePhrase)}</Notice>}
      <WayCards config={config} change={change} />
      <div className="actions">
        <b>{t(wayOf(config) ? "ways.chosen" : "ways.own")}</b>
        <Chips facts={settings} />
      </div>
      <Disclosure
        className="panel more-options"
        summary={t("ways.more")}
        open={open}
        onToggle={(now) => options.change({ open: now })}
      >
        <Modes />
        <Timing />
        <Looks />
      </Disclosure>
      {!open && (
        <>
          <Filling onlyIfShort />
          <LessonBreaks />
        </>
      )}
    </Step>
  );
}
