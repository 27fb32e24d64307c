import { type ComponentChild, render } from "preact";
import { exportFile } from "../store/backup.ts";
import { trouble } from "../store/records.ts";
import { t } from "./page.ts";
import { saveFile } from "./save.ts";

/** Replaces what the build prerendered. */
export function mount(target: string | Element, view: ComponentChild): void {
  const element = typeof target === "string" ? document.getElementById(target) : target;
  if (!element) return;
  element.replaceChildren();
  render(view, element);
}

function StorageWarning({ save }: { save: () => void }) {
  if (!trouble.value) return null;
  return (
    <p class="notice bad" role="alert">
      <span>{t(`storage.${trouble.value}`)}</span>
      <button type="button" onClick={save}>
        {t("storage.save")}
      </button>
    </p>
  );
}

export const saveExport = (): void => saveFile("drillpad-export.json", exportFile());

export function warnOfStorageTrouble(save: () => void = saveExport): void {
  mount("storage", <StorageWarning save={save} />);
}
