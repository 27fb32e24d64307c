"""course.toml."""

from drillpad.course.settings.base import Settings, Text, WebAddress
from drillpad.course.settings.forum import Forum


class CourseSettings(Settings):
    title: str = ""
    description: str = ""
    language: Text = "en"
    order: list[str] = []
    forum: Forum | None = None
    pyodide_mirror: WebAddress | None = None
