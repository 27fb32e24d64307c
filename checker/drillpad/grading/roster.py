"""The class list: a gradebook exported from Moodle or Canvas, or any CSV of names."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from unicodedata import combining, normalize

from drillpad.errors import UsageError
from drillpad.grading.names import Account, person_key

_HEADINGS = {
    "name": ("student", "students", "name", "names", "fullname", "studentname"),
    "first": ("firstname", "givenname", "forename", "first"),
    "last": ("lastname", "surname", "familyname", "last"),
    "number": ("idnumber", "sisuserid", "studentid", "studentnumber"),
    "id": ("id",),
    "participant": ("identifier",),
    "email": ("email", "emailaddress"),
    "login": ("username", "login", "sisloginid"),
    "section": ("section",),
}
_FIELDS = {heading: field for field, headings in _HEADINGS.items() for heading in headings}
_NOBODY = ("Points Possible", "Student, Test", "Test Student", "Total", "Average")
_TITLE_ROWS = 10
_TELLING_ID_CHARACTERS = 4


@dataclass(frozen=True, eq=False)
class Person:
    name: str
    number: str = ""
    """The school's own id."""
    email: str = ""
    login: str = ""
    section: str = ""
    canvas: str = ""
    moodle: str = ""
    """The participant's id, in a grading worksheet."""

    @property
    def ids(self) -> list[str]:
        return list(filter(None, [self.number, self.login, self.email, self.canvas, self.moodle]))


def _person(row: dict[str, str], *, is_canvas: bool) -> Person:
    cells = defaultdict(str, row)
    number = cells["number"] or ("" if is_canvas else cells["id"])
    # "Name" beside "Surname" is the first name.
    name = f"{cells['first'] or cells['name']} {cells['last']}".strip()
    name = name if cells["last"] else cells["name"] or name
    participant = re.fullmatch(r"\D+ (\d+)", cells["participant"])
    number = number or ("" if participant else cells["participant"])
    return Person(
        name=name or number or cells["login"] or cells["email"] or cells["id"],
        number=number,
        email=cells["email"],
        login=cells["login"],
        section=cells["section"],
        canvas=cells["id"] if is_canvas else "",
        moodle=participant[1] if participant else "",
    )


def _rows(text: str, delimiter: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows = ([" ".join(cell.split()) for cell in row] for row in reader)
    return [row for row in rows if re.search(r"\w", "".join(row))]


def _fields(row: Sequence[str]) -> list[str]:
    return [_FIELDS.get(re.sub(r"[\W_]", "", cell.lower()), "") for cell in row]


def _people(path: Path, text: str) -> list[Person]:
    tables = [_rows(text, delimiter) for delimiter in ",;\t"]
    starts = [rows[at:] for rows in tables for at in range(min(len(rows), _TITLE_ROWS))]
    table: list[list[str]] = max(
        starts, key=lambda rows: sum(map(bool, _fields(rows[0]))), default=[[]]
    )
    if any(fields := _fields(table[0])):
        rows = [row for row in table[1:] if row != table[0]]
        # A list of "Lee, Ann" under one heading.
        rows = [[", ".join(filter(None, row))] for row in rows] if len(fields) == 1 else rows
        is_canvas = "Section" in table[0] and "ID" in table[0][1:3]
        records = (dict(zip(fields, row, strict=False)) for row in rows)
        people = (_person(record, is_canvas=is_canvas) for record in records)
        return [person for person in people if person.name and person.name not in _NOBODY]
    names = [", ".join(filter(None, row)) for row in tables[0]]
    if any(re.search(r"[;\t]|,.*[,@\d]|[@\d].*,", name) for name in names) or "\t" in text:
        headings = '"name", "first name", "last name", "id", "email" or "username"'
        raise UsageError(f"{path}: has columns, but no heading such as {headings}. Add them.")
    return [Person(name) for name in names]


def _plain(name: str) -> str:
    return "".join(letter for letter in normalize("NFKD", name) if not combining(letter))


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", _plain(name).casefold()))


def _keys(name: str) -> Iterator[tuple[str, str]]:
    """From the strictest way to spell a name to the loosest."""
    yield "as written", person_key(name)
    words = person_key(_plain(name)).split()
    yield "any order", " ".join(sorted(words))
    yield "run together", re.sub(r"\W", "", "".join(words))


class Roster:
    def __init__(self, people: Sequence[Person] = ()) -> None:
        distinct = {(person.name, *person.ids): person for person in people}
        self.people = list(distinct.values())
        self._by_key: dict[tuple[str, str], set[Person]] = defaultdict(set)
        for person in self.people:
            words = person.name.split()
            # Canvas runs a name together, with the family name first.
            turned = (" ".join(words[at:] + words[:at]) for at in range(1, len(words)))
            keys = [*_keys(person.name), *(list(_keys(name))[-1] for name in turned)]
            keys += [("canvas", person.canvas), ("moodle", person.moodle)]
            ids = (person.number, person.login, person.email, person.email.partition("@")[0])
            keys += [("id", known.casefold()) for known in (*ids, person.canvas)]
            for key in keys:
                self._by_key[key].add(person)

    def matches(self, account: Account) -> set[Person]:
        name = account.name
        keys = [(account.system, account.id), ("id", name.casefold()), *_keys(name)]
        found = next((self._by_key[key] for key in keys if key[1] and key in self._by_key), set())
        if account.system == "canvas" and account.id:
            return {person for person in found if person.canvas in ("", account.id)}
        return found or self._by_id_within(name)

    def _by_id_within(self, name: str) -> set[Person]:
        """As in "Ann Lee s123". An id without a digit could be anybody's first name."""
        ids = [word for word in re.split(r"[\s_(),]+", name.casefold()) if re.search(r"\d", word)]
        return {
            person
            for known in ids
            for person in self._by_key.get(("id", known), ())
            # The 2 of "Zed (2)" is no id.
            if len(known) >= _TELLING_ID_CHARACTERS or _words(name) & _words(person.name)
        }


def read_roster(path: Path) -> Roster:
    try:
        text = path.read_text("utf-8-sig")
        if "\0" in text:
            raise UnicodeError
        people = _people(path, text)
    except UnicodeError:
        raise UsageError(f'{path}: is not UTF-8 text. Save it as "CSV UTF-8".') from None
    except csv.Error as error:
        raise UsageError(f"{path}: is not CSV ({error}).") from None
    if not people:
        raise UsageError(f"{path}: names no student.")
    return Roster(people)
