import { Camera } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "../../parts/Dialog.tsx";
import { Notice } from "../../parts/Failure.tsx";
import { useComplain } from "../../parts/Toaster.tsx";
import { lookAt } from "./looks.ts";

const troubles: Record<string, string> = {
  NotAllowedError: "camera.refused",
  NotReadableError: "camera.busy",
  AbortError: "camera.busy",
};

/** The camera is on for as long as this is in the page, and no longer. */
export function CameraDialog({ close }: { close: () => void }) {
  const { t } = useTranslation("ai");
  const complain = useComplain();
  const video = useRef<HTMLVideoElement>(null);
  const [live, setLive] = useState(false);
  const [trouble, setTrouble] = useState<string>();
  useEffect(() => {
    let wanted = true;
    const open = async () => {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: "environment", width: { ideal: 1280 } },
      });
      if (wanted && video.current) video.current.srcObject = stream;
      return stream.getTracks();
    };
    const tracks = open().catch((error: Error) => {
      setTrouble(troubles[error.name] ?? "camera.none");
      return [];
    });
    return () => {
      wanted = false;
      void tracks.then((all) => {
        for (const track of all) track.stop();
      });
    };
  }, []);
  const take = async () => {
    setLive(false);
    if (video.current) await lookAt(video.current).catch(complain);
    close();
  };
  return (
    <Dialog title={t("camera.heading")} close={close}>
      {trouble ? (
        <Notice bad>{t(trouble)}</Notice>
      ) : (
        <>
          <video
            ref={video}
            className="viewfinder"
            aria-label={t("camera.view")}
            autoPlay
            muted
            playsInline
            onPlaying={() => setLive(true)}
          />
          <p className="hint">{t(live ? "camera.hint" : "camera.asking")}</p>
          <button type="button" className="button primary" disabled={!live} onClick={take}>
            <Camera />
            {t("camera.take")}
          </button>
        </>
      )}
    </Dialog>
  );
}
