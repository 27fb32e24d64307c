/** Questions about a lesson or an exercise: in the page through giscus, or as links to a forum. */

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Giscus, StepData } from "../contract/page.ts";
import {
  ANCHOR,
  endsSession,
  type FromGiscus,
  sendLanguage,
  storedSession,
  storeSession,
  takeNewSession,
  widgetAddress,
} from "./giscus.ts";
import { fill, pageAs, t } from "./page.ts";
import { Button } from "./parts.tsx";

/** No event tells of a frame that failed to load, but a working one speaks soon after `load`. */
const SILENCE_MS = 4000;
const { forum, step } = pageAs<StepData>();
const newSession = forum?.giscus ? takeNewSession(forum.giscus) : "";
const session = signal(forum?.giscus ? newSession || storedSession(forum.giscus) : "");
const isOnline = signal(navigator.onLine);
for (const type of ["online", "offline"]) {
  addEventListener(type, () => {
    isOnline.value = navigator.onLine;
  });
}

const heading = () => t(step.isLesson ? "forum.lesson" : "forum.exercise");

function Link({ pattern, label }: { pattern: string; label: string }) {
  const body = t("forum.body", { link: location.origin + location.pathname });
  const values = { title: encodeURIComponent(step.title), body: encodeURIComponent(body) };
  return (
    <a href={fill(pattern, values)} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}

function Posts({ giscus, retry }: { giscus: Giscus; retry: () => void }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [height, setHeight] = useState(0);
  const [isSilent, setSilent] = useState(false);

  useLayoutEffect(() => {
    let hasSpoken = false;
    const listen = ({ source, origin, data }: MessageEvent<{ giscus?: FromGiscus } | null>) => {
      const widget = frame.current?.contentWindow;
      if (!widget || source !== widget || origin !== new URL(giscus.host).origin) return;
      if (!data?.giscus) return;
      if (!hasSpoken) sendLanguage(giscus, widget);
      hasSpoken = true;
      if (data.giscus.resizeHeight) setHeight(Number(data.giscus.resizeHeight));
      if (endsSession(data.giscus)) {
        storeSession(giscus, "");
        session.value = "";
      }
    };
    addEventListener("message", listen);
    return () => removeEventListener("message", listen);
  }, [giscus]);
  // A browser does not lay out another site's frame while it is off the screen.
  useEffect(() => {
    frame.current?.scrollIntoView({ block: "center" });
  }, []);

  return (
    <div class="posts">
      <iframe
        ref={frame}
        title={heading()}
        src={widgetAddress(giscus, step, session.value)}
        allow="clipboard-write"
        height={height}
        inert={!height}
        onLoad={() => setTimeout(() => setSilent(true), SILENCE_MS)}
      />
      {!height && !isSilent && <p class="working">{t("forum.loading")}</p>}
      {!height && isSilent && (
        <p class="notice bad" role="alert">
          <span>{t("forum.failed")}</span>
          <Button onClick={retry}>{t("forum.retry")}</Button>
        </p>
      )}
    </div>
  );
}

export function Forum() {
  const [isOpen, setOpen] = useState(!!newSession);
  /** 0 until the learner opens it. After that the frame stays, with any post half written in it. */
  const [attempt, setAttempt] = useState(newSession ? 1 : 0);
  if (!forum) return null;
  // giscus refuses to be shown within a third site, and signing in would leave that site's page.
  if (!forum.giscus || parent !== window || !(isOnline.value || attempt)) {
    return (
      <p class="row">
        <Link pattern={forum.threads} label={heading()} />
        <Link pattern={forum.ask} label={t("forum.ask")} />
      </p>
    );
  }
  const toggle = () => {
    setOpen(!isOpen);
    setAttempt(attempt || 1);
  };
  return (
    <section id={ANCHOR} class="questions">
      <button type="button" aria-expanded={isOpen} onClick={toggle}>
        {heading()}
      </button>
      <div hidden={!isOpen}>
        {attempt > 0 && (
          <Posts
            key={`${attempt} ${session.value}`}
            giscus={forum.giscus}
            retry={() => setAttempt(attempt + 1)}
          />
        )}
        <Link pattern={forum.threads} label={t("forum.open")} />
      </div>
    </section>
  );
}
