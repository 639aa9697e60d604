import { LoaderCircle, Trash2 } from "lucide-react";
import { useEffect, useId, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../../../api/address.ts";
import { api, download } from "../../../api/http.ts";
import { longestPictureSide } from "../../../api/limits.ts";
import type { Backgrounds, LessonId, Place } from "../../../api/protocol.ts";
import { naming } from "../../data/config.ts";
import { shrink } from "../../data/pictures.ts";
import { useLesson } from "../../data/useLesson.ts";
import type { Resource } from "../../data/useResource.ts";
import { useComplain, useToast } from "../../parts/Toaster.tsx";
import { FileButton } from "../FileButton.tsx";
import type { Models } from "../models/useModels.ts";
import { Painting } from "./Painting.tsx";
import { drawPattern, type Pattern, patternNames, patternPicture } from "./patterns.ts";

const routes = { board: "background", quiz: "quiz-background" } as const;

function send(lesson: LessonId, place: Place, picture: Blob | undefined): Promise<Backgrounds> {
  if (!picture) return api(`DELETE /config/${routes[place]}`, naming(lesson));
  const form = new FormData();
  form.append("file", picture);
  return api(`POST /config/confirm-${routes[place]}`, { ...naming(lesson), body: form });
}

function Thumbnail({ name }: { name: Pattern }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (pen) drawPattern(name, pen);
  }, [name]);
  return <canvas ref={canvas} width={240} height={135} />;
}

interface Props {
  place: Place;
  backgrounds: Resource<Backgrounds>;
  models: Models;
}

/** The picture for one place on the stage, and every way to change it. */
export function PlaceCard({ place, backgrounds, models }: Props) {
  const { t } = useTranslation("ai");
  const id = useId();
  const lesson = useLesson().id;
  const toast = useToast();
  const complain = useComplain();
  const [saving, setSaving] = useState(false);
  const address = backgrounds.data?.[place];
  const job = models.jobs.data?.jobs
    .filter((each) => each.kind === "paint-background" && each.place === place)
    .at(-1);
  const swap = async (picture: Blob | undefined) => {
    const present = (await api("GET /config/get-backgrounds", naming(lesson)))[place];
    const before = present ? await download(present) : undefined;
    backgrounds.set(await send(lesson, place, picture));
    toast({
      text: t(picture ? "backgrounds.changed" : "backgrounds.removed"),
      undo: () => send(lesson, place, before).then(backgrounds.set, complain),
    });
  };
  const put = async (picture?: Promise<Blob>) => {
    setSaving(true);
    await Promise.resolve(picture)
      .then(swap)
      .finally(() => setSaving(false));
  };
  return (
    <section className="panel stack" aria-labelledby={id}>
      <div className="spread place-title">
        <h2 id={id}>{t(`backgrounds.${place}.heading`)}</h2>
        {saving && (
          <p className="with-icon hint" role="status">
            <LoaderCircle className="spin" />
            {t("teacher:step.saving")}
          </p>
        )}
        {address && !saving && (
          <button
            type="button"
            className="button quiet small"
            onClick={() => put().catch(complain)}
          >
            <Trash2 />
            {t("backgrounds.remove")}
          </button>
        )}
      </div>
      {job && <Painting key={job.id} job={job} jobs={models.jobs} confirm={put} />}
      {address ? (
        <img className="preview" src={at(address)} alt={t("backgrounds.present")} />
      ) : (
        <p className="preview empty">{t(`backgrounds.${place}.none`)}</p>
      )}
      <fieldset className="patterns">
        <legend className="visually-hidden">{t("backgrounds.patterns")}</legend>
        {patternNames.map((name) => (
          <button
            key={name}
            type="button"
            aria-disabled={saving}
            onClick={() => saving || put(patternPicture(name)).catch(complain)}
          >
            <Thumbnail name={name} />
            {t(`backgrounds.pattern.${name}`)}
          </button>
        ))}
      </fieldset>
      <FileButton
        label={t("backgrounds.upload")}
        accept="image/*"
        take={(file) => put(shrink(file, longestPictureSide))}
      >
        <p>{t("backgrounds.drop")}</p>
      </FileButton>
    </section>
  );
}
