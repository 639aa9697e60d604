import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Avatar } from "../../ui/Avatar.tsx";
import { bodyColour, hatOf } from "../../ui/crews.ts";
import { Scallop } from "../shop/Scallop.tsx";
import type { KeptAlbum } from "./albums.ts";

interface Props {
  albums: KeptAlbum[];
  chosen?: KeptAlbum;
  choose: (album?: KeptAlbum) => void;
}

/** Which of the guests who have played on this device is here now. */
export function AlbumPicker({ albums, chosen, choose }: Props) {
  const { t } = useTranslation("controller");
  const pressing = (album?: KeptAlbum) => ({
    className: "button",
    "aria-pressed": album === chosen,
    onClick: () => choose(album),
  });
  return (
    <fieldset className="album-picker">
      <legend>{t("name.whose")}</legend>
      {albums.map((album) => (
        <button
          key={album.id}
          type="button"
          aria-label={[
            t(`look.colour.${bodyColour(album.look)}`),
            t(`look.hat.${hatOf(album.look)}`),
            t("shop.shells", { count: album.shells }),
          ].join(", ")}
          {...pressing(album)}
        >
          <Avatar look={album.look} size="2.6rem" />
          <Scallop />
          {album.shells}
        </button>
      ))}
      <button type="button" {...pressing()}>
        <Plus /> {t("name.newcomer")}
      </button>
    </fieldset>
  );
}
