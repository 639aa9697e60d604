import { Palette, TriangleAlert } from "lucide-react";
import type { SubmitEvent } from "react";
import { useTranslation } from "react-i18next";
import type { Place } from "../../../api/protocol.ts";
import { naming } from "../../data/config.ts";
import { useLesson } from "../../data/useLesson.ts";
import { useResource } from "../../data/useResource.ts";
import { Pending } from "../../parts/Failure.tsx";
import { SidePage } from "../../parts/SidePage.tsx";
import { useComplain } from "../../parts/Toaster.tsx";
import { forgetJob, isOver, startJob } from "../jobs.ts";
import { Offer } from "../models/Offer.tsx";
import { useModels } from "../models/useModels.ts";
import { TopicFields, topic } from "../Topic.tsx";
import { PlaceCard } from "./PlaceCard.tsx";
import { SubjectPicker } from "./SubjectPicker.tsx";

const places: Place[] = ["board", "quiz"];

export function BackgroundsPage() {
  const { t } = useTranslation("ai");
  const complain = useComplain();
  const models = useModels();
  const backgrounds = useResource("GET /config/get-backgrounds", naming(useLesson().id));
  const jobsFor = (place: Place) =>
    models.jobs.data?.jobs.filter((job) => job.place === place) ?? [];
  const paint = async (place: Place) => {
    const earlier = jobsFor(place);
    await startJob({ type: "paint-background", ...topic(), place });
    await Promise.all(earlier.map(({ id }) => forgetJob(id)));
    await models.jobs.reload();
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const pressed = event.nativeEvent.submitter?.getAttribute("value");
    paint(pressed === "quiz" ? "quiz" : "board").catch(complain);
  };
  return (
    <SidePage title={t("backgrounds.heading")} step="settings">
      <p className="hint">{t("backgrounds.about")}</p>
      <SubjectPicker backgrounds={backgrounds} />
      {models.has("backgrounds") && (
        <form className="panel stack" onSubmit={submit}>
          <h2>{t("paint.heading")}</h2>
          <div className="write-fields">
            <TopicFields />
            {places.map((place) => (
              <button
                key={place}
                type="submit"
                className="button"
                value={place}
                disabled={!jobsFor(place).every(isOver)}
              >
                <Palette />
                {t(`backgrounds.${place}.paint`)}
              </button>
            ))}
          </div>
          <p className="caution">
            <TriangleAlert />
            {t("paint.warning")}
          </p>
        </form>
      )}
      {backgrounds.data ? (
        <div className="places">
          {places.map((place) => (
            <PlaceCard key={place} place={place} backgrounds={backgrounds} models={models} />
          ))}
        </div>
      ) : (
        <Pending error={backgrounds.error} retry={backgrounds.reload} />
      )}
      <Offer purpose="backgrounds" models={models} />
    </SidePage>
  );
}
