"""What a build decides for the host and for the offline copy."""

from hypothesis import given
from hypothesis import strategies as st

from drillpad.site.offline import ALL_SMALL_BYTES, SMALL_FILE_BYTES, tiers
from drillpad.site.write import write_site
from support.command import drillpad
from support.paths import write_files


@given(st.lists(st.integers(0, 15).map(lambda n: n * 100_000), min_size=2, max_size=30))
def test_the_automatic_copy_is_the_core_and_as_many_small_files_as_fit(numbers):
    sizes = {str(at): size for at, size in enumerate(numbers)}
    found = tiers(sizes, core={"0"})
    small, offered = ([sizes[p] for p in sizes if found[p] == t] for t in ("small", "offered"))
    assert found["0"] == "core"
    assert sum(small) <= ALL_SMALL_BYTES and max(small, default=0) <= SMALL_FILE_BYTES
    assert all(size > SMALL_FILE_BYTES or sum(small) + size > ALL_SMALL_BYTES for size in offered)


def test_jekyll_is_turned_off_unless_the_author_has_done_so(exercise, tmp_path):
    drillpad("build", exercise().parent, "-o", tmp_path / "new", status=0)
    assert (tmp_path / "new/.nojekyll").exists()
    theirs = write_files(tmp_path / "theirs", {".nojekyll": "mine"})
    write_site({".nojekyll": b""}, theirs)
    assert (theirs / ".nojekyll").read_text() == "mine"


def test_faulty_giscus_settings_are_each_named(exercise):
    settings = "[forum.giscus]\nrepo = 'b'\nrepo_id = 'R'\ncategory = 'C'\nhost = 'giscus.app'"
    course = write_files(exercise().parent, {"course.toml": settings})
    said = drillpad("check", course, status=1).stdout
    assert [part in said for part in ('"owner/name"', "category_id", "no path")] == [True] * 3
    assert "threads" not in said
