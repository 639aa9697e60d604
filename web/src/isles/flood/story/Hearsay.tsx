import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Future } from "../../../api/protocol.ts";
import { Panel } from "../../frame/Panel.tsx";
import type { Conversation, Resident } from "../types.ts";
import { SpeechBox } from "./SpeechBox.tsx";

interface Props {
  future: Future;
  residents: Resident[];
  talks: Conversation[];
  onEnd(): void;
}

/** The residents' words without the walk, for a device without WebGL. */
export function Hearsay({ future, residents, talks, onEnd }: Props) {
  const { t } = useTranslation("flood");
  const [heard, setHeard] = useState(0);
  const speeches = residents.flatMap(({ dialogue }, resident) =>
    (talks.find(({ id }) => id === dialogue)?.frames ?? []).map((frame) => ({ frame, resident })),
  );
  const speech = speeches[heard];
  const next = () => (heard + 1 < speeches.length ? setHeard(heard + 1) : onEnd());
  return (
    <Panel title={t(`common:future.${future}`)}>
      <div aria-live="polite">{speech && <SpeechBox {...speech} />}</div>
      <button type="button" className="button go" onClick={next}>
        {t("next")}
      </button>
    </Panel>
  );
}
