"""Where programs run: the host's side, and the guest inside the runner."""
