"""Where the mistake is: a search for a small change that makes the program pass."""
