"""The `forum` key of course.toml."""

from pydantic import model_validator

from drillpad.course.settings.base import Settings, WebAddress


class Forum(Settings):
    threads: WebAddress
    ask: WebAddress

    @model_validator(mode="before")
    @classmethod
    def _from_discussions(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        address = value.rstrip("/")
        if not address.endswith("/discussions"):
            raise ValueError("give an address that ends in /discussions, or `threads` and `ask`")
        ask = f"{address}/new?category=q-a&title={{title}}&body={{body}}"
        return {"threads": f"{address}?discussions_q={{title}}", "ask": ask}
