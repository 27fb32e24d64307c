"""Helps a learner at work: lint, completion and the step-through."""
