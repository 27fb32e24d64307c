"""Programs in a real runner, without the command line around it."""

from drillpad.judge.results import error_verdict
from drillpad.model.actions import Script
from drillpad.model.jobs import Job, Limits
from drillpad.model.observations import observe
from drillpad.model.probes import Probes

USUAL = Limits()


def script(source, stdin="", limits=USUAL):
    return Job({"main.py": source}, Script(stdin), limits=limits, probes=Probes(dialogue=True))


def run(runner, source, stdin="", limits=USUAL, listener=None, more_input=None):
    [capture] = runner.run([script(source, stdin, limits)], listener, more_input)
    return observe(capture)


def failure_of(observation):
    return None if observation.ended_well else error_verdict(observation)
