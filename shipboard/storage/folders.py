"""Where campaigns live when they are given by name, and where the demos come from."""

import os
import re
from importlib.util import find_spec
from pathlib import Path

from shipboard.model.errors import Refusal
from shipboard.model.words import suggest


def data_folder() -> Path:
    if home := os.environ.get("SHIPBOARD_HOME"):
        return Path(home)
    from platformdirs import user_data_path

    return user_data_path("shipboard", appauthor=False)


def locate(save: str) -> Path:
    """A path is taken as it is. A bare name means a campaign in the data folder."""
    path = Path(os.path.expanduser(save))
    if path.name != save or path.suffix.lower() == ".toml" or os.path.isfile(path):
        return path
    return named(save)


def named(title: str) -> Path:
    """The file for a campaign of that name, with nothing in it that a file system would act on."""
    stem = re.sub(r"[^\w .'&+(),-]", "_", title).strip(" .")[:80]
    if not stem:
        raise Refusal("A campaign needs a name.")
    if re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?", stem):
        stem = "_" + stem
    return data_folder() / f"{stem}.toml"


def campaigns_in(folder: Path) -> list[Path]:
    found = folder.glob("*.toml")
    return sorted(path for path in found if not path.name.endswith(".journal.toml"))


def existing(save: str) -> Path:
    path = locate(save)
    if not os.path.exists(path):
        near = suggest(path.stem, (other.stem for other in campaigns_in(path.parent)))
        advice = near if "mean" in near else " Make one with: shipboard new SAVE --ruleset ID"
        if path.with_suffix(".backups").is_dir():
            advice = f" Its backups remain. Bring it back with: shipboard restore {path}"
        raise Refusal(f"There is no campaign at {path}.{advice}")
    return path


def demos() -> dict[str, Path]:
    """The example campaigns by ruleset id: the checkout's `saves/`, or the wheel's copy."""
    folder = Path(__file__).parents[2] / "saves"
    if not folder.with_name("pyproject.toml").exists() and (spec := find_spec("shipboard_saves")):
        folder = Path(next(iter(spec.submodule_search_locations or ())))
    order = (folder / "order.txt").read_text(encoding="utf-8").split()
    return {name: folder / f"{name}.toml" for name in order}


def copy_demo(ruleset: str | None = None) -> Path:
    """A fresh copy of an example campaign. One that has been played is never overwritten."""
    examples = demos()
    ruleset = ruleset or next(iter(examples), "")
    source = examples.get(ruleset.lower())
    if source is None:
        raise Refusal(f'There is no demo for "{ruleset}".{suggest(ruleset, examples)}')
    folder, number = data_folder() / "demos", 1
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while (target := folder / f"{source.stem}-{number}.toml").exists():
            if target.read_bytes() == source.read_bytes():
                return target
            number += 1
        for suffix in (".journal.toml", ".toml"):
            target.with_suffix(suffix).write_bytes(source.with_suffix(suffix).read_bytes())
    except OSError as error:
        raise Refusal(f"Cannot copy the demo to {folder}: {error.strerror}.") from None
    return target
