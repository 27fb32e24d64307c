"""Runs inside the runner, and makes its interpreter behave like `python3 main.py`."""
