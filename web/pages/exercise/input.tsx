/** What the next run is given. */

import { t } from "../../ui/page.ts";
import { Button, FileButton } from "../../ui/parts.tsx";
import { data } from "./data.ts";
import { GivenFiles } from "./files.tsx";
import { LARGE_INPUT } from "./inputs.ts";
import type { Props, Session } from "./session.ts";
import { testName } from "./tests.tsx";

const MOST_BYTES = 32 << 20;
const PREVIEW = 2000;

/** Line ends become what the text box would make of them. */
function accept(session: Session, text: string): void {
  if (text.length > MOST_BYTES) session.warn("input.too_large");
  else session.setInput(text.replace(/\r\n?/g, "\n"));
}

async function load(session: Session, file: File): Promise<void> {
  if (file.size > MOST_BYTES) return session.warn("input.too_large");
  try {
    accept(session, new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
  } catch {
    session.warn("input.not_text", { name: file.name });
  }
}

function describeLarge(text: string): string {
  const lines = text.trimEnd().split("\n").length;
  return t("input.large", { lines, megabytes: (text.length / 2 ** 20).toFixed(1) });
}

function TextBox({ session }: Props) {
  const { typesInput, text: draft } = session.inputs;
  const input = draft.text.value;
  const large = input.length > LARGE_INPUT;
  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= LARGE_INPUT) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    accept(
      session,
      large ? text : value.slice(0, selectionStart) + text + value.slice(selectionEnd),
    );
  };
  return (
    <>
      <textarea
        id="input"
        rows={Math.max(3, input.split("\n", 7).length)}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        hidden={typesInput.value}
        readOnly={large}
        value={large ? input.slice(0, PREVIEW) : input}
        onPaste={paste}
        onInput={({ currentTarget }) => draft.type(currentTarget.value)}
      />
      {typesInput.value && <p class="aside">{t("input.typed_help")}</p>}
      {!typesInput.value && large && <p class="aside">{describeLarge(input)}</p>}
    </>
  );
}

function Arguments({ session }: Props) {
  const { args } = session.inputs;
  return (
    <div class="toolbar command">
      <label class="caption" for="arguments">
        {t("input.arguments")}
      </label>
      <input
        id="arguments"
        dir="ltr"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={args.text.value}
        onInput={({ currentTarget }) => args.type(currentTarget.value)}
      />
    </div>
  );
}

/** A button for one sample, and a list for several or for tests. */
function Examples({ session }: Props) {
  const { examples } = data;
  const { example, kind } = session.inputs;
  const use = (at: number) => examples[at] && session.use(examples[at]);
  if (kind !== "tests" && examples.length < 2) {
    return (
      <Button kind="quiet" idle={!examples.length} onClick={() => use(0)}>
        {t("input.sample")}
      </Button>
    );
  }
  return (
    <select
      id={kind === "tests" ? "input" : undefined}
      aria-label={kind === "tests" ? undefined : t("input.samples")}
      value={example ? examples.indexOf(example) : ""}
      onChange={({ currentTarget }) => use(Number(currentTarget.value))}
    >
      {!example && (
        <option value="" disabled>
          {t("input.samples")}
        </option>
      )}
      {examples.map(({ name }, at) => (
        <option key={name} value={at}>
          {kind === "tests" ? testName(name) : name}
        </option>
      ))}
    </select>
  );
}

export function InputPanel({ session }: Props) {
  const { kind, typesInput, args, files } = session.inputs;
  const { [data.job.entry]: _program, ...beside } = { ...data.job.files, ...files };
  return (
    <div class="panel input-panel">
      <div class="toolbar">
        <label class="caption" for="input">
          {t(kind === "tests" ? "input.test" : "input.label")}
        </label>
        {kind === "calls" && <span class="aside">{t("input.calls")}</span>}
        {kind === "script" && (
          <>
            <label class="toggle">
              <input
                type="checkbox"
                checked={typesInput.value}
                onChange={({ currentTarget }) => {
                  typesInput.value = currentTarget.checked;
                }}
              />
              {t("input.typed")}
            </label>
            <FileButton label={t("input.file")} onFile={(file) => load(session, file)} />
          </>
        )}
        <Examples session={session} />
      </div>
      {kind === "script" && (data.takesArguments || args.starter || args.isEdited) && (
        <Arguments session={session} />
      )}
      {kind !== "tests" && <TextBox session={session} />}
      <GivenFiles title={t("files.given")} files={beside} />
    </div>
  );
}
