"""`drillpad build`."""

from pathlib import Path

from drillpad.cli.check import check_with_progress, count, print_problems
from drillpad.course.course import load_course
from drillpad.sandbox.host.pool import Pool
from drillpad.site.assemble import assemble
from drillpad.site.write import write_site


def build_site(path: Path, output: Path) -> int:
    course = load_course(path)
    with Pool() as pool:
        ready = check_with_progress(course, pool)
    if problems := course.folder.problems.all():
        print_problems(problems)
        print(f"Nothing was written to {output}.")
        return 1
    changed = write_site(assemble(course, ready), output)
    print(f"Built {count(len(ready), 'page')} in {output}; {count(changed, 'file')} changed.")
    return 0
