"""Generates `tiltyard.types` from openapi.yaml whenever the package is built."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

OPTIONS = [
    "--input-file-type=openapi",
    "--output-model-type=typing.TypedDict",
    "--no-use-closed-typed-dict",
    "--target-python-version=3.11",
    "--use-field-description",
    "--disable-timestamp",
    "--formatters=builtin",
]


class GenerateTypes(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if (root / "PKG-INFO").exists():
            return  # A source distribution has the types, and not the document.
        files = ["--input", str(root / "../../openapi.yaml"), "--output", str(root / "src/tiltyard/types.py")]
        subprocess.run([sys.executable, "-m", "datamodel_code_generator", *files, *OPTIONS], check=True)
