"""A driver for each action of `drillpad.model.actions`, in the module named for its kind."""
