import { LoaderCircle, Trash2 } from "lucide-react";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../../../api/address.ts";
import { longestPictureSide } from "../../../api/limits.ts";
import type { Backgrounds, Place } from "../../../api/protocol.ts";
import { shrink } from "../../data/pictures.ts";
import type { Resource } from "../../data/useResource.ts";
import { useComplain } from "../../parts/Toaster.tsx";
import { FileButton } from "../FileButton.tsx";
import type { Models } from "../models/useModels.ts";
import { Painting } from "./Painting.tsx";
import { patternNames, patterns } from "./patterns.ts";
import { pictureOf } from "./pen.ts";
import { Thumbnail } from "./Thumbnail.tsx";
import { useSwap } from "./useSwap.ts";

interface Props {
  place: Place;
  backgrounds: Resource<Backgrounds>;
  models: Models;
}

/** The picture for one place on the stage, and every way to change it. */
export function PlaceCard({ place, backgrounds, models }: Props) {
  const { t } = useTranslation("ai");
  const id = useId();
  const complain = useComplain();
  const { saving, swap } = useSwap(backgrounds);
  const address = backgrounds.data?.[place];
  const job = models.jobs.data?.jobs
    .filter((each) => each.kind === "paint-background" && each.place === place)
    .at(-1);
  const put = (picture?: Promise<Blob>) => swap([place, picture]);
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
            onClick={() => saving || put(pictureOf(patterns[name])).catch(complain)}
          >
            <Thumbnail drawing={patterns[name]} />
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
