"""Notes what `input()` prints and reads, so that prompts can be told from output."""

import builtins

from drillpad.sandbox.guest import streams

# Lines that are read without a prompt matter only for showing a dialogue.
_MOST_UNPROMPTED = 50
_TYPED_CHARACTERS = 500


def install() -> None:
    real_input = builtins.input
    unprompted = 0

    def input(prompt: object = "", /) -> str:
        nonlocal unprompted
        text = str(prompt)
        if not text:
            unprompted += 1
            if unprompted > _MOST_UNPROMPTED:
                return real_input()
        line = ""
        try:
            line = real_input(text)
            return line
        finally:
            end = streams.position()
            streams.report(prompt={"end": end, "text": text, "typed": line[:_TYPED_CHARACTERS]})

    input.__doc__, input.__qualname__, input.__module__ = real_input.__doc__, "input", "builtins"
    builtins.input = input
