"""Hatch's build hook: bundles the runtime and the page into the package, with the demo course."""

import shutil
import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        node = shutil.which("node")
        if not node:
            sys.exit("Building Drillpad from source needs Node 20 or later. A wheel does not.")
        subprocess.run(
            [node, "scripts/task.mjs", "assets", sys.executable], cwd=self.root, check=True
        )
        if version != "editable":
            build_data["force_include"]["exercises"] = "drillpad/demo"
