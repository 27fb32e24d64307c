/** Tab indents only once the learner has clicked or typed, so tabbing past an editor edits nothing. */

import { acceptCompletion, moveCompletionSelection } from "@codemirror/autocomplete";
import { indentLess, indentMore } from "@codemirror/commands";
import { type Extension, Transaction } from "@codemirror/state";
import { type Command, EditorView, keymap } from "@codemirror/view";

/** What Tab will do, in words. */
export interface TabHelp {
  passing: string;
  editing: string;
}

const NEUTRAL_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta", "CapsLock"];
let editors = 0;

const completeOrIndent: Command = (view) =>
  acceptCompletion(view) ||
  (moveCompletionSelection(true)(view) && acceptCompletion(view)) ||
  indentMore(view);

export class TabKey {
  readonly extension: Extension;
  /** Shown while the editor has the focus. */
  readonly help = document.createElement("p");
  private editing = false;

  constructor(private readonly words: TabHelp) {
    this.help.id = `tab-help-${++editors}`;
    this.help.className = "tab-help";
    this.setEditing(false);
    this.extension = [
      keymap.of([
        {
          key: "Tab",
          run: (view) => this.editing && completeOrIndent(view),
          shift: (view) => this.editing && indentLess(view),
        },
      ]),
      EditorView.domEventObservers({
        pointerdown: () => this.setEditing(true),
        keydown: ({ key }) => {
          if (!NEUTRAL_KEYS.includes(key)) this.setEditing(key !== "Escape");
        },
        // Switching to another window is not leaving the editor.
        blur: (_, view) => {
          if (document.activeElement !== view.contentDOM) this.setEditing(false);
        },
      }),
      EditorView.updateListener.of(({ docChanged, transactions, view }) => {
        const typed = transactions.some((change) => !change.annotation(Transaction.remote));
        if (docChanged && typed && view.hasFocus) this.setEditing(true);
      }),
      EditorView.contentAttributes.of({ "aria-describedby": this.help.id }),
    ];
  }

  setEditing(editing: boolean): void {
    this.editing = editing;
    this.help.textContent = editing ? this.words.editing : this.words.passing;
  }
}
