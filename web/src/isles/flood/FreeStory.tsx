import { useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Town } from "../../api/protocol.ts";
import type { IsleProps } from "../frame/isle.ts";
import { Panel } from "../frame/Panel.tsx";
import { mapNames } from "./calls.ts";
import { Epilogue } from "./Epilogue.tsx";
import type { Loaded } from "./load.ts";
import { Outcome } from "./Outcome.tsx";
import { Shaping } from "./shaping/Shaping.tsx";
import { Tide } from "./shaping/tide.ts";
import { Walk } from "./story/Walk.tsx";
import { TownPicture } from "./TownPicture.tsx";
import type { Conversation, FloodMap } from "./types.ts";

const fullAdvantage = 100;

function MapPicker({ loaded, pick }: { loaded: Loaded; pick(map: FloodMap): void }) {
  const { t } = useTranslation("flood");
  const choices = useMemo(
    () =>
      loaded.maps.map((map, place) => {
        loaded.engine.flood_begin({ tuning: loaded.tuning, map, edge: 0 });
        return { map, name: mapNames[place], town: loaded.engine.flood_town() };
      }),
    [loaded],
  );
  return (
    <Panel className="flood-picker" title={t("pick")}>
      <p>{t("brief", { seconds: loaded.tuning.seconds })}</p>
      <div className="flood-maps">
        {choices.map(({ map, name, town }) => (
          <button key={name} type="button" className="button" onClick={() => pick(map)}>
            <TownPicture town={town} decorative />
            {t(`map.${name}`)}
          </button>
        ))}
      </div>
    </Panel>
  );
}

type Chapter =
  | { name: "picking" }
  | { name: "shaping"; tide: Tide; town?: Town }
  | { name: "walking" | "epilogue"; town: Town };

/** The whole story: a map, the rising sea, and a walk through what came of it. */
export function FreeStory(props: IsleProps<Loaded>) {
  const { t, i18n } = useTranslation("flood");
  const { loaded, socket, finish } = props;
  const [chapter, setChapter] = useState<Chapter>({ name: "picking" });
  const [talks, setTalks] = useState<Conversation[]>();
  const { language } = i18n;
  const isPicking = chapter.name === "picking";
  // Each go asks afresh, so that it has the teacher's latest words.
  useEffect(() => {
    if (!isPicking) return;
    void socket.run({ type: "fetch-talk", language }).then((done) => setTalks(done.talks));
  }, [socket, language, isPicking]);
  const again = () => setChapter({ name: "picking" });

  if (chapter.name === "picking") {
    const pick = (map: FloodMap) => {
      const tide = new Tide(loaded.engine, { tuning: loaded.tuning, map, edge: fullAdvantage });
      setChapter({ name: "shaping", tide });
    };
    return <MapPicker loaded={loaded} pick={pick} />;
  }
  if (chapter.name === "shaping") {
    const { tide, town } = chapter;
    return (
      <>
        <Shaping {...props} tide={tide} onEnd={(left) => setChapter({ ...chapter, town: left })} />
        {town && (
          <Outcome town={town}>
            <div className="isle-pair">
              <button
                type="button"
                className="button go"
                disabled={!talks}
                onClick={() => setChapter({ name: "walking", town })}
              >
                {t("visit")}
              </button>
              <button type="button" className="button" onClick={again}>
                {t("again")}
              </button>
            </div>
          </Outcome>
        )}
      </>
    );
  }
  const { town } = chapter;
  if (chapter.name === "epilogue") return <Epilogue {...{ town, again, finish }} />;
  const leave = () => setChapter({ name: "epilogue", town });
  return <Walk {...props} future={town.future} talks={talks ?? []} onEnd={leave} />;
}
