"""`forbid` and `require`. The syntax tree is read in the runner, whose Python may be newer."""

from drillpad.judge.authored import invoke
from drillpad.model.findings import Finding, Note, Place
from drillpad.model.jobs import Submission
from drillpad.model.steps import Steps
from drillpad.model.task import Task


def broken_rules(task: Task, submission: Submission) -> Steps[list[Finding]]:
    if not (task.forbid or task.require):
        return []
    sources = {
        name: source
        for name, source in submission.files.items()
        if name == task.entry or (name.endswith(".py") and name not in task.files)
    }
    uses = yield from invoke(
        "syntax.rules.first_uses",
        sources=sources,
        main=task.entry,
        rules=[*task.forbid, *task.require],
    )
    if uses is None:
        return []  # It is not valid Python, which running it will say.
    return [
        *(
            Finding(Note("rule.forbidden", {"rule": r}), Place(*uses[r]))
            for r in task.forbid
            if uses[r]
        ),
        *(Finding(Note("rule.required", {"rule": r})) for r in task.require if not uses[r]),
    ]
