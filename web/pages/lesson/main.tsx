import { keepSpare, preload, settled } from "../../client/runner.ts";
import { visit } from "../../store/progress.ts";
import { Forum } from "../../ui/forum.tsx";
import { mount, warnOfStorageTrouble } from "../../ui/mount.tsx";
import { keepOffline } from "../../ui/offline.tsx";
import { mountCells } from "./cell.tsx";
import { data } from "./data.ts";
import { Completion } from "./quiz.tsx";
import { Widget } from "./widget.tsx";

warnOfStorageTrouble();
const holders = document.querySelectorAll(".widget");
for (const [at, widget] of data.widgets.entries()) {
  mount(holders[at] ?? "", <Widget widget={widget} />);
}
mount("quiz", <Completion />);
mount("forum", <Forum />);
visit(data.step.id);
// Without the editor the cells can still be read and run.
await mountCells().catch(() => {});

if (data.cells.length || data.widgets.length) {
  preload();
  await settled;
  keepSpare();
}
keepOffline();
