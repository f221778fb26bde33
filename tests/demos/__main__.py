"""Rebuilds example campaigns in `saves/` from their scripts: `python -m tests.demos [ID...]`."""

import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

from shipboard.storage.session import Session, create

HERE = Path(__file__).parent

for ruleset in sys.argv[1:] or [script.stem for script in HERE.glob("*.txt")]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{ruleset}.toml")
        title, *lines = (HERE / f"{ruleset}.txt").read_text(encoding="utf-8").splitlines()
        create(path, ruleset, title.removeprefix("# "))
        session = Session(path, Random(0))
        for line in lines:
            if line and not line.startswith("#"):
                session.run(line)
        for file in Path(folder).glob("*.toml"):
            shutil.copy(file, HERE.parents[1] / "saves")
