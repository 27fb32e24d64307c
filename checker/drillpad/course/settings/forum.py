"""The `forum` key of course.toml."""

import re

from pydantic import field_validator, model_validator

from drillpad.course.settings.base import Settings, Text, WebAddress


def _links(discussions: str) -> dict[str, object]:
    """No category is named, because a repository need not have any given one."""
    return {
        "threads": f"{discussions}?discussions_q={{title}}",
        "ask": f"{discussions}/new/choose?title={{title}}&body={{body}}",
    }


class Giscus(Settings):
    """The values that giscus's set-up page gives for a repository."""

    repo: str
    repo_id: Text
    category: Text
    category_id: Text
    host: str = "https://giscus.app"

    @field_validator("repo")
    @classmethod
    def _is_a_repository(cls, repo: str) -> str:
        if not re.fullmatch(r"[\w.-]+/[\w.-]+", repo, re.ASCII):
            raise ValueError('give the repository as "owner/name"')
        return repo

    @field_validator("host")
    @classmethod
    def _is_an_origin(cls, host: str) -> str:
        if not re.fullmatch(r"https?://[\w.-]+(:\d+)?/?", host):
            raise ValueError('give an address with no path, such as "https://giscus.app"')
        return host.removesuffix("/")


class Forum(Settings):
    threads: WebAddress
    ask: WebAddress
    giscus: Giscus | None = None

    @model_validator(mode="before")
    @classmethod
    def _with_links(cls, value: object) -> object:
        if isinstance(value, str):
            address = value.rstrip("/")
            if not address.endswith("/discussions"):
                raise ValueError(
                    "give an address that ends in /discussions, or `threads` and `ask`"
                )
            return _links(address)
        if isinstance(value, dict) and "giscus" in value:
            # A faulty table is reported by its own rules, and not as missing links.
            repo = value["giscus"].get("repo") if isinstance(value["giscus"], dict) else ""
            return _links(f"https://github.com/{repo}/discussions") | value
        return value
