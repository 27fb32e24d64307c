"""A course's folder, read: its settings, and its steps in teaching order."""

import re
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from drillpad.catalogue import built_in, flatten
from drillpad.course.exercise import Exercise, is_exercise, load_exercise
from drillpad.course.folder import Folder
from drillpad.course.lesson import Lesson, load_lesson
from drillpad.course.problems import Problems, suggestion
from drillpad.course.settings.course import CourseSettings
from drillpad.course.toml import line_of, read_settings, read_table
from drillpad.errors import UsageError

Step = Exercise | Lesson
_RESERVED = ("lessons", "drillpad-assets", "index.html", "review.html", "sw.js")


@dataclass(frozen=True)
class Course:
    folder: Folder
    settings: CourseSettings
    messages: dict[str, str]
    steps: list[Step]
    paths: list[str]
    """Of every step that a link may lead to, loaded or not."""

    @property
    def title(self) -> str:
        return self.settings.title or self.folder.name


def path_of(folder: Folder) -> str:
    """A step's place in the course, and in the site."""
    return normalize("NFC", folder.path.relative_to(folder.problems.root).as_posix())


def id_of(step: Step) -> str:
    """The name under which learners' work is stored."""
    prefix = "lessons/" if isinstance(step, Lesson) else ""
    return prefix + (step.settings.id or step.folder.name)


def _open(path: Path) -> Folder:
    if not path.is_dir():
        inside = "exercises" / path
        fix = f"; did you mean {inside}?" if inside.is_dir() else ""
        raise UsageError(f"{path}: {'is not a folder' if path.exists() else 'no such folder'}{fix}")
    return Folder(path.resolve(), Problems(path.resolve()))


def _step_folders(root: Folder) -> dict[str, Folder]:
    lessons = [root / name for name in root.names("lessons/*") if (root / name).path.is_dir()]
    exercises = [root / name for name in root.names("*") if is_exercise(root / name)]
    return {path_of(folder): folder for folder in lessons + exercises}


def _messages(root: Folder) -> dict[str, str]:
    messages = dict(built_in())
    text, table = read_table(root, "messages.toml") or ("", {})
    for key, value in flatten(table).items():
        line = line_of(text, key.split("."))
        if key not in messages:
            root.report("messages.toml", f'unknown key "{key}"{suggestion(key, messages)}', line)
        elif not isinstance(value, str):
            root.report("messages.toml", f'"{key}" should be text', line)
        elif unknown := [n for n in re.findall(r"{\w+}", value) if n not in built_in()[key]]:
            fix = f'the built-in text is "{built_in()[key]}"'
            root.report("messages.toml", f'"{key}" cannot use {unknown[0]}; {fix}', line)
        else:
            messages[key] = value
    return messages


def _ordered(root: Folder, settings: CourseSettings, paths: list[str]) -> list[str]:
    listed = [normalize("NFC", name).strip("/") for name in settings.order]
    for name in set(listed) - set(paths):
        line = line_of(root.text("course.toml") or "", ["order"])
        fix = suggestion(name, paths) or "; remove it"
        root.report("course.toml", f'`order` names "{name}", which is no folder here{fix}', line)
    known = set(paths)
    return [path for path in dict.fromkeys(listed + paths) if path in known]


def _report_clashes(steps: list[Step]) -> None:
    owners: dict[str, Step] = {}
    for step in steps:
        if path_of(step.folder) in _RESERVED:
            step.folder.report("", "has a name that the site needs; rename the folder")
        if (owner := owners.setdefault(id_of(step), step)) is not step:
            step.folder.report("", f"has the same id as {path_of(owner.folder)}; change one")


def load_course(path: Path) -> Course:
    root = _open(path)
    folders = _step_folders(root)
    if not folders:
        fix = "Give the folder above it" if is_exercise(root) else "`drillpad init` makes one"
        raise UsageError(f"{path}: is no course, as no folder in it holds an exercise. {fix}.")
    root.report_misnamed("course.toml", "messages.toml")
    settings = read_settings(root, "course.toml", CourseSettings) or CourseSettings()
    paths = _ordered(root, settings, list(folders))
    steps = [
        (load_lesson if name.startswith("lessons/") else load_exercise)(folders[name])
        for name in paths
        if folders[name].is_inside()
    ]
    _report_clashes(steps)
    return Course(root, settings, _messages(root), steps, paths)


def load_alone(path: Path) -> Course | None:
    """The course around one exercise or lesson, with only that loaded. None if it is neither."""
    alone = _open(path)
    is_lesson = alone.has("lesson.md") and alone.path.parent.name == "lessons"
    if not (is_lesson or is_exercise(alone)):
        return None
    root = _open(alone.path.parent.parent if is_lesson else alone.path.parent)
    folder = Folder(alone.path, root.problems)
    step: Step = load_lesson(folder) if is_lesson else load_exercise(folder)
    return Course(root, CourseSettings(), dict(built_in()), [step], list(_step_folders(root)))
