import { fill, pageAs, type StepData, t } from "./page.ts";

export function Forum() {
  const { forum, step } = pageAs<StepData>();
  if (!forum) return null;
  const body = t("forum.body", { link: location.origin + location.pathname });
  const values = { title: encodeURIComponent(step.title), body: encodeURIComponent(body) };
  const links = [
    [forum.threads, step.isLesson ? "forum.lesson" : "forum.exercise"],
    [forum.ask, "forum.ask"],
  ] as const;
  return (
    <p class="row">
      {links.map(([pattern, key]) => (
        <a key={key} href={fill(pattern, values)} target="_blank" rel="noreferrer">
          {t(key)}
        </a>
      ))}
    </p>
  );
}
