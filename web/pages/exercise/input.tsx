import { t } from "../../ui/page.ts";
import { Button, FileButton } from "../../ui/parts.tsx";
import { sampleText } from "./data.ts";
import { LARGE_INPUT, type Props, type Session } from "./session.ts";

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

export function InputPanel({ session }: Props) {
  const { typesInput } = session;
  const input = session.input.text;
  const large = input.value.length > LARGE_INPUT;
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
    <div class="panel">
      <div class="toolbar">
        <label class="caption" for="input">
          {t("input.label")}
        </label>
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
        <Button kind="quiet" onClick={() => session.setInput(sampleText)}>
          {t("input.sample")}
        </Button>
      </div>
      <textarea
        id="input"
        rows={Math.max(3, input.value.split("\n", 7).length)}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        hidden={typesInput.value}
        readOnly={large}
        value={large ? input.value.slice(0, PREVIEW) : input.value}
        onPaste={paste}
        onInput={({ currentTarget }) => session.input.type(currentTarget.value)}
      />
      {large && <p class="aside">{describeLarge(input.value)}</p>}
    </div>
  );
}
