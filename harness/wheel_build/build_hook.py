"""Builds refloop and puts it into the wheel, with its libraries and the cases."""

import os
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface[BuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        subprocess.run(["make", f"-j{os.cpu_count()}", "bundle"], cwd=self.root, check=True)
        # An editable install runs from the checkout, and finds everything there.
        if version == "standard":
            platform = sysconfig.get_platform().replace("-", "_")
            build_data.update(tag=f"py3-none-{platform}", pure_python=False)
            build_data["force_include"][str(Path(self.root, "build/bundle"))] = "loopcheck/bundle"
