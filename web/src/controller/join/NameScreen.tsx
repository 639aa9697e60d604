import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { longestNickname } from "../../api/limits.ts";
import type { Look, Refused } from "../../api/protocol.ts";
import { focusOnShow } from "../../ui/Heading.tsx";
import { keepLook, keptLook, keptToken } from "../../ui/memory.ts";
import { AlbumPicker } from "./AlbumPicker.tsx";
import { type KeptAlbum, keptAlbums, likelyAlbum } from "./albums.ts";
import { LookPicker } from "./LookPicker.tsx";

interface Props {
  code: string;
  title: string;
  /** The game makes the name up, so none is asked for. */
  named: boolean;
  join: (name: string, look: Look, albumId?: string) => Promise<Refused | undefined>;
  children: ReactNode;
}

export function NameScreen({ code, title, named, join, children }: Props) {
  const { t } = useTranslation("controller");
  const id = useId();
  const [name, setName] = useState("");
  const [albums] = useState(keptAlbums);
  const [album, setAlbum] = useState(() => likelyAlbum(albums, keptToken(code)));
  const [look, setLook] = useState(() => album?.look ?? keptLook());
  const choose = (next?: KeptAlbum) => {
    setAlbum(next);
    setLook(next?.look ?? { colour: look.colour, hat: look.hat });
  };
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState("");
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (!named && !name.trim()) return setProblem(t("name.missing"));
    keepLook(look);
    setSending(true);
    const refusal = await join(name.trim(), look, album?.id);
    setSending(false);
    if (refusal) setProblem(t(`refusal.${refusal.cause}`, { most: longestNickname }));
  };
  return (
    <main className="screen centred">
      <div>
        <h1>{t(named ? "name.pickLook" : "name.heading")}</h1>
        <p dir="auto">{title}</p>
      </div>
      <form className="card stack" onSubmit={submit}>
        {named ? (
          <p className="hint">{t("name.generated")}</p>
        ) : (
          <>
            <label htmlFor={id}>{t("name.label")}</label>
            <input
              id={id}
              ref={focusOnShow}
              className="field"
              dir="auto"
              value={name}
              onChange={(event) => setName(event.target.value)}
              maxLength={longestNickname}
              autoComplete="off"
              autoCorrect="off"
              spellCheck={false}
              aria-invalid={Boolean(problem)}
              aria-describedby={problem ? `${id}-problem` : undefined}
            />
          </>
        )}
        {problem && (
          <p id={`${id}-problem`} className="problem" role="alert">
            {problem}
          </p>
        )}
        {albums.length > 0 && <AlbumPicker albums={albums} chosen={album} choose={choose} />}
        <LookPicker look={look} onChange={setLook} />
        <button type="submit" className="button go" disabled={sending}>
          {t(sending ? "name.sending" : "name.submit")}
        </button>
      </form>
      {children}
    </main>
  );
}
