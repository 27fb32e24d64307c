import type { Step } from "../../contract/page.ts";
import { isDone, isDue, streak, totalXp } from "../../store/progress.ts";
import { list, read } from "../../store/records.ts";
import { mount } from "../../ui/mount.tsx";
import { keepOffline, OfflineOffer } from "../../ui/offline.tsx";
import { siteUrl, t } from "../../ui/page.ts";
import { course, questions } from "../../ui/quiz/course.ts";
import { ExportPrompt, openStore } from "../../ui/storage.tsx";
import { Backup } from "./backup.tsx";
import { HandIn } from "./handin.tsx";

const { outline } = course;

/** The first unfinished step, counting from the last one visited. */
function nextStep(): Step | undefined {
  const [last] = list("visit").sort(([, one], [, other]) => other.at - one.at)[0] ?? [];
  const from = Math.max(
    0,
    outline.findIndex(({ id }) => id === last),
  );
  return [...outline.slice(from), ...outline].find(({ id }) => !isDone(id));
}

function Progress() {
  const next = nextStep();
  const done = outline.filter(({ id }) => isDone(id)).length;
  const due = questions.filter(({ id }) => isDue(id)).length;
  const started = done > 0 || list("visit").length > 0;
  const figures = {
    done: t("home.of", { done, total: outline.length }),
    streak: streak(),
    ...(questions.length && {
      xp: totalXp(),
      due: due ? <a href={siteUrl("review.html")}>{t("home.review_now", { count: due })}</a> : 0,
    }),
  };
  return (
    <section class="progress" aria-label={t("home.progress")}>
      <dl>
        {Object.entries(figures).map(([key, figure]) => (
          <div key={key}>
            <dt>{t(`home.${key}`)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {next ? (
        <a class="button primary" href={siteUrl(next.url)}>
          {t(started ? "home.continue" : "home.start", { title: next.title })}
        </a>
      ) : (
        <p class="badge">{t("home.finished")}</p>
      )}
      <ExportPrompt />
    </section>
  );
}

function Mark({ id }: { id: string }) {
  const draft = read("draft", id);
  const state = isDone(id) ? "is_done" : draft && !draft.isStarter && "is_started";
  return state ? <span class={state} role="img" aria-label={t(`home.${state}`)} /> : null;
}

openStore();
mount("progress", <Progress />);
mount("offline", <OfflineOffer />);
mount(
  "backup",
  <>
    <Backup />
    <HandIn />
  </>,
);
for (const mark of document.querySelectorAll<HTMLElement>("[data-step]")) {
  mount(mark, <Mark id={mark.dataset.step ?? ""} />);
}
keepOffline();
