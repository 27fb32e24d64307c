/** The debugger's place in the workbench. */

import { useEffect, useState } from "preact/hooks";
import * as judge from "../../client/judge.ts";
import type { Recording } from "../../contract/model.ts";
import { currentTask } from "./data.ts";
import type { Activity, Props } from "./session.ts";
import { Stepper } from "./stepper.tsx";

export function Stepping({
  session,
  activity,
}: Props & { activity: Activity & { state: "stepping" } }) {
  const [recording, setRecording] = useState<Recording>();
  useEffect(() => {
    const controller = new AbortController();
    const context = { task: currentTask(), signal: controller.signal };
    setRecording(undefined);
    session.recorded.value = true;
    const forget = session.recorded.subscribe((isOpen) => isOpen || session.stop());
    judge.record(activity.program, activity.given, context).then(setRecording, () => {});
    return () => {
      forget();
      controller.abort();
    };
  }, [session, activity]);
  return recording ? <Stepper session={session} recording={recording} /> : null;
}
