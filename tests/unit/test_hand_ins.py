"""Whose each file is and what it answers. No program runs here."""

import json
from zipfile import ZipInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drillpad.course.course import load_course
from drillpad.errors import UsageError
from drillpad.grading import files
from drillpad.grading.exports import NoHandIn, read_hand_in
from drillpad.grading.gradebook import Gradebook
from drillpad.grading.names import Account, from_download
from drillpad.grading.roster import Roster, read_roster
from drillpad.grading.students import gather, syllabus_of
from support.classes import hand_in, zipped
from support.paths import ROOT, write_files

MOODLE = "Ann Lee_12_assignsubmission_file"
BOTH = {"ann": {"add": "A"}, "bo": {"add": "B"}}


@pytest.fixture
def sort(exercise, tmp_path):
    """Gives each student's programs, and the remarks."""
    exercise(name="word-count")
    exercise({"exercise.toml": "module = 'years'"}, name="leap")
    course = load_course(exercise().parent)

    def run(download, *paths, only=(), roster=None):
        folder = write_files(tmp_path / "in", download)
        people = read_roster(write_files(tmp_path, {"r": roster}) / "r") if roster else Roster()
        cohort = gather(syllabus_of(course, only), [folder / p for p in paths or [""]], people)
        run.students = cohort.students
        run.remarks = [
            f"{r.file or r.student}: {r.reason}" for r in Gradebook(cohort, {}, {}).remarks()
        ]
        return {
            s.label: {name: answer.submission.source for name, answer in s.work.answers.items()}
            for s in cohort.students
        }

    return run


@pytest.mark.parametrize(
    "download",
    [
        {"ann/add.py": "A", "bo/ADD.PY": "B", "__MACOSX/ann/._add.py": "x"},
        {"ann/add (1).py": "A", "bo/work/week 1/add.py.txt": "B"},
        {"class/ann/add/main.py": "A", "class/bo/bo_add_v2.py": "B"},
        {"add/ann.py": "A", "add/bo (1).py": "B"},
        {"add/ann/main.py": "A", "add/bo/mine.py": "B"},
        {"ann_add.py": "A", "add-bo.py": "B"},
        {"ann.zip": zipped({"add.py": "A"}), "bo.zip": zipped({"bo/add.py": "B"})},
        {"all.zip": zipped({"class\\ann\\add.py": "A", "class\\bo\\add.py": "B"})},
        {"x.json": hand_in("ann", {"add": "A"}), "bo.json": hand_in("", {"add": "B"})},
        {"ann/x.json": hand_in("bo", {"add": "A"}), "bo/add.py": "B"},
        {"ann_1_assignsubmission_file_/add.py": "A", "bo_2_assignsubmission_file/add.py": "B"},
        {"ann_1_assignsubmission_file_add.py": "A", "bo_2_assignsubmission_file_Add.py": "B"},
        {"ann_LATE_11_501_add-1.py": "A", "bo_12_502_work.zip": zipped({"w/add.py": "B"})},
        {"CS1-Add-7.zip": zipped({"ann_11_5001_a.py": "A", "bo_12_5002_b.py": "B"})},
    ],
    ids=lambda download: next(iter(download)),
)
def test_every_layout_gives_the_same_class(sort, download):
    assert sort(download) == BOTH
    assert sort.remarks == []


def test_students_can_be_named_one_by_one(sort):
    download = {"ann/add.py": "A", "bo/add.py": "B", "bo/notes.py": ""}
    assert sort(download, "ann", "bo") == sort(download, "ann/add.py", "bo/add.py") == BOTH


def test_a_zip_or_a_program_with_its_modules_is_one_students(sort):
    download = {"ann.zip": zipped({"x.py": "A"}), "bo/y.py": "import z", "bo/z.py": ""}
    found = sort(download, "ann.zip", "bo", only=["add"])
    assert found == {"ann": {"add": "A"}, "bo": {"add": "import z"}}


def test_the_option_says_what_a_download_is_for(sort):
    download = {"ann.py": "A", "bo/mine.py": "B", "bo/years.py": "Y"}
    assert sort(download) == {"bo": {"leap": "Y"}}
    assert len(sort.remarks) == 2
    assert sort(download, only=["add"]) == BOTH
    assert sort.remarks[0].endswith("years.py: is for leap, which is not being graded")


def test_helpers_go_with_the_program_that_imports_them(sort):
    download = {
        "ann_1_5001_add.py": "import os, util as u",
        "ann_1_5002_util-1.py": "from deep import x",
        "ann_1_5003_deep.zip": zipped({"x.py": ""}),
        "bo/add.py": "from lib.sums import total",
        "bo/lib/sums.py": "import extra",
        "bo/extra.py": "",
        "bo/test_add.py": "import add",
        "bo/WordCount.py": "W",
    }
    assert sort(download)["bo"]["word-count"] == "W"
    ann, bo = (set(s.work.answers["add"].submission.files) for s in sort.students)
    assert (ann, bo) == ({"main.py", "util.py"}, {"main.py", "lib/sums.py", "extra.py"})


def test_answers_that_differ_get_no_mark_and_the_latest_hand_in_wins(sort):
    download = {
        "ann/add.py": "A\n",
        "ann/add (1).py": "A\r\n",
        "bo/add.py": "B",
        "bo/add - Copy.py": "other",
        "1.json": hand_in("Cy", {"add": "new"}, at=2),
        "2.json": hand_in("cy", {"add": "old", "leap": "kept"}),
    }
    assert sort(download) == {"ann": {"add": "A\n"}, "bo": {}, "Cy": {"add": "new", "leap": "kept"}}
    assert len(sort.remarks) == 4


def test_whatever_is_no_program_is_listed_with_its_reason(sort, tmp_path):
    link = ZipInfo("ann/add.py")
    link.external_attr = 0o120777 << 16
    reasons = {
        "add.ipynb": ("{}", "is a notebook"),
        "add.pdf": ("", "is a document"),
        "add.py": ('{"cells": [{"cell_type": "code"}]}', "is a notebook"),
        "years.py": ("1".encode("utf-16"), "is not UTF-8"),
        "big.py": ("#" * 1_100_000, "over the limit of 1 MB"),
        "broken.zip": ("PK", "is damaged"),
        "bomb.zip": (zipped({f"{n}.py": "#" * (1 << 20) for n in range(65)}), "over 64 MB"),
        "out.zip": (zipped({"../../add.py": "A"}), "leads outside"),
        "link.zip": (zipped({link: "/etc/passwd"}), "is a link"),
        "cut.json": (hand_in("", {})[:-3], "is not valid JSON"),
        "new.json": ('{"drillpad": 3}', "upgrade"),
        "odd.json": (hand_in("", {"add": 1}), "is damaged"),
        "other.json": (hand_in("", {"nope": "", "add ": ""}), "not in this course: add , nope"),
    }
    assert sort({f"{MOODLE}/{name}": text for name, (text, _) in reasons.items()}) == {
        "Ann Lee": {}
    }
    for name, (_, reason) in reasons.items():
        assert [remark for remark in sort.remarks if f"/{name}" in remark and reason in remark], (
            name
        )


def test_a_link_to_the_reference_is_not_followed(sort, tmp_path):
    write_files(tmp_path / "in", {"ann/notes.txt": ""})
    (tmp_path / "in/ann/add.py").symlink_to(tmp_path / "course/add/solution.py")
    assert sort({"bo/add.py": "B"}) == {"ann": {}, "bo": {"add": "B"}}


def test_a_download_past_its_limit_is_refused(sort, monkeypatch):
    monkeypatch.setattr(files, "_MOST_FILES", 2)
    with pytest.raises(UsageError, match="over 2 files"):
        sort({"all.zip": zipped(dict.fromkeys("abc", ""))}, "all.zip")


def test_moodle_ids_tell_namesakes_apart_only_within_a_download(sort):
    def download(*ids):
        return zipped({f"Ann Lee_{id}_assignsubmission_file/x.py": str(id) for id in ids})

    weeks = {"add.zip": download(1), "leap.zip": download(2)}
    assert sort(weeks, *weeks) == {"Ann Lee": {"add": "1", "leap": "2"}}
    both = {"Ann Lee (1)": {"add": "1"}, "Ann Lee (3)": {"add": "3"}}
    assert sort({"add.zip": download(1, 3)}, "add.zip") == both


@pytest.mark.parametrize(
    "roster",
    [
        "Zoë de Vries\nBo Ek\n",
        "name,id,section\n-,-,-\nZoë de Vries,1,A\nBo Ek,2,A\nTotal,2\n",
        "\ufeffClass list\r\n\r\nFirst name;Surname;ID number\r\nZoë;de Vries;s1\r\nBo;Ek;s2\r\n",
        "Identifier,Full name,Grade\nParticipant 7,Zoë de Vries,\nParticipant 8,Bo Ek,\n",
        'Student,ID,Section\n    Points Possible,,\n"de Vries, Zoë",41,A\n"Ek, Bo",42,A\n',
    ],
)
def test_a_roster_joins_the_spellings_of_a_name_and_adds_the_absent(sort, roster):
    download = {
        "Zoe\u0308 de Vries_7_assignsubmission_file/add.py": "A",
        "devrieszoë_41_5001_years.py": "L",
        "z.json": hand_in("ZOE DE VRIES", {"word-count": "W"}),
    }
    found = sorted(sort(download, roster=roster).values(), key=len)
    assert found == [{}, {"add": "A", "leap": "L", "word-count": "W"}]
    assert sort.remarks == []


def test_a_name_that_fits_two_on_the_roster_is_given_to_neither(sort):
    download = {"a.json": hand_in("Ann Lee", {"add": "?"}), "b.json": hand_in("S2", {"add": "2"})}
    found = sort(download, roster="name,id\nAnn Lee,s1\nAnn Lee,s2\n")
    assert found == {"Ann Lee": {"add": "?"}, "Ann Lee (s1)": {}, "Ann Lee (s2)": {"add": "2"}}
    assert "shares a name" in sort.remarks[0]


@pytest.mark.parametrize(("format", "student"), [(1, ""), (2, "s123")])
def test_stored_exports_give_their_drafts(format, student):
    export = read_hand_in((ROOT / f"tests/stored/export-{format}.json").read_bytes())
    assert (export.student, export.programs) == (student, {"bm25-score": "print('é')\n"})


JSON = st.recursive(
    st.none() | st.integers(0, 3) | st.text(max_size=2),
    lambda inner: st.dictionaries(
        st.sampled_from(["programs", "draft", "code"]), inner, max_size=2
    ),
    max_leaves=5,
)


@given(st.sampled_from(["handIn", "records"]), JSON)
def test_any_json_is_read_or_refused(key, content):
    try:
        programs = read_hand_in(json.dumps({"drillpad": 2, key: content}).encode()).programs
    except NoHandIn as reason:
        assert "is damaged" in str(reason)
    else:
        assert all(isinstance(code, str) for code in programs.values())


@given(
    st.from_regex(r"[a-zé]{1,8}", fullmatch=True),
    st.from_regex(r"[a-z0-9_ ]{1,9}\.py", fullmatch=True),
)
def test_a_students_own_file_name_cannot_change_whose_it_is(name, own):
    for prefix, system in ((f"{name}_7_", "canvas"), (f"{name}_7_assignsubmission_file", "moodle")):
        part = f"{prefix}{'5001' if system == 'canvas' else ''}_{own}"
        account, _, file = from_download(files.Found("", "", ("all.zip", part)))
        assert (account, file.name) == (Account(name, system, "7", ("", "all.zip")), own)
