import { Crown, Hammer, Hourglass, Shirt, Trophy, Umbrella, WandSparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Course, Extra } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { clockTime } from "../frame/time.ts";
import { adviceFor } from "./advice.ts";
import { treasuresOf } from "./calls.ts";
import type { Game } from "./game.ts";
import { nameOf } from "./names.ts";

interface Props {
  game: Game;
}

const kinds = { hat: <Crown />, clothes: <Shirt /> };

function tally({ props, found }: Game, kind: string) {
  const all = treasuresOf(props.loaded.atlas).filter((treasure) => treasure.kind === kind);
  return { found: all.filter(({ id }) => found.has(id)).length, all: all.length };
}

function Records({ course }: { course: Course }) {
  const { t } = useTranslation("trials");
  return (
    <section className="trials-records" aria-label={t("records")}>
      <h2>{nameOf(course.id, t)}</h2>
      <ol dir="ltr">
        {course.records.map(({ initials, ms }, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two records can be alike but for their place
          <li key={place}>
            <b>{initials}</b> {clockTime(ms)}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Standing({ game }: Props) {
  const { t } = useTranslation("trials");
  const { view, bestMs, props } = game;
  const course = game.course ?? game.courses.find(({ id }) => id === view.beside);
  if (props.round) {
    const seconds = Math.max(0, Math.ceil((props.round.endsAt - performance.now()) / 1000));
    return (
      <>
        <p className="chip" role="timer">
          <Hourglass /> {t("secondsLeft", { seconds })}
        </p>
        {bestMs !== undefined && (
          <p className="chip good">
            <Trophy aria-label={t("best")} /> <bdi dir="ltr">{clockTime(bestMs)}</bdi>
          </p>
        )}
      </>
    );
  }
  if (course) return <Records course={course} />;
  return Object.entries(kinds).map(([kind, icon]) => {
    const count = tally(game, kind);
    return (
      <p key={kind} className="chip" role="img" aria-label={t(`tally.${kind}`, count)}>
        {icon} <bdi dir="ltr">{`${count.found} / ${count.all}`}</bdi>
      </p>
    );
  });
}

function Pickup({ game, find }: Props & { find: string }) {
  const { t } = useTranslation("trials");
  const treasure = treasuresOf(game.props.loaded.atlas).find(({ id }) => id === find);
  return (
    <div className="card trials-pickup">
      {treasure ? (
        <Avatar look={{ ...game.props.look, extra: treasure.extra as Extra }} mood="cheering" />
      ) : (
        <WandSparkles size="3em" />
      )}
      <p>
        <b>{t(treasure ? `things:name.${treasure.extra}` : "staff.name")}</b>
        {treasure ? t(`tally.${treasure.kind}`, tally(game, treasure.kind)) : t("staff.about")}
      </p>
    </div>
  );
}

function Buttons({ game }: Props) {
  const { t } = useTranslation("trials");
  const { deed, mayMake, making } = game.view;
  const { device } = game.props.input;
  const button = (label: ReactNode, press: () => void, keys: string, pad: string, kind = "") => (
    // A click must not leave the focus here, where it would take the space bar.
    <button
      type="button"
      className={`button ${kind}`}
      onClick={press}
      // No click follows a tap that is made while a thumb is on the stick.
      onPointerUp={({ isPrimary }) => isPrimary || press()}
      onMouseDown={(event) => event.preventDefault()}
    >
      {device !== "touch" && <kbd aria-hidden>{device === "pad" ? pad : keys}</kbd>}
      {label}
    </button>
  );
  const quiet = deed === "cancel" || (deed === "warp" && game.view.phase !== "over");
  return (
    <div className="trials-buttons" data-urgent={Boolean(deed) && !quiet}>
      {making && button(t("deed.cancel"), game.backOut, "Q", "LB")}
      {mayMake &&
        button(
          <>
            <Hammer /> {t("make")}
          </>,
          game.make,
          "R",
          "RB",
        )}
      {deed && button(t(`deed.${deed}`), game.act, "E", "B", quiet ? "" : "go")}
    </div>
  );
}

export function Hud({ game }: Props) {
  const { t } = useTranslation("trials");
  const { view, props } = game;
  const { device } = props.input;
  const notice = game.notice && performance.now() < game.notice.until ? game.notice : undefined;
  const advice = notice?.text ? `notice.${notice.text}` : adviceFor(game);
  const { glideTicks } = view.gear;
  return (
    <div className="trials-hud" data-device={device}>
      {view.course && (
        <p className="trials-clock" role="timer" dir="ltr">
          {clockTime(view.ms ?? 0)}
        </p>
      )}
      <div className="trials-standing">
        <Standing game={game} />
      </div>
      <div className="trials-words" role="status">
        {notice?.find && <Pickup key={notice.find} game={game} find={notice.find} />}
        {advice && <p className="note">{t(advice)}</p>}
        {device === "touch" && view.phase === "armed" && (
          <p className="chip">{t("advice.glide")}</p>
        )}
      </div>
      <div className="trials-foot">
        {view.body.glided > 0 && (
          <label className="isle-loading trials-glide">
            <Umbrella aria-label={t("controls.glide.what")} />
            <progress max={glideTicks} value={glideTicks - view.body.glided} />
          </label>
        )}
        <Buttons game={game} />
        {device !== "touch" && (
          <ul className="trials-keys">
            {["move", "jump", "vault", "glide"].map((row) => (
              <li key={row}>
                <kbd>{t(`controls.${row}.${device}`)}</kbd> {t(`controls.${row}.what`)}
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
