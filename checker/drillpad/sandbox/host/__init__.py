"""The command line's side of the runner: Deno processes and the files that they load."""
