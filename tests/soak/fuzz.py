"""Feeds mangled input to each reader. It must be understood or refused, and nothing else."""

import re
import shutil
import tomllib
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from shipboard.engine import console
from shipboard.engine.dice import notation
from shipboard.engine.log import log
from shipboard.model.errors import Refusal
from shipboard.model.words import quote
from shipboard.storage.campaign_text import CampaignWriter, read_campaign
from shipboard.storage.comments import Comments
from shipboard.storage.session import Session

ROOT = Path(__file__).parents[2]
SCRAPS = (
    *"\"'=.,:;#[]{}\\/-+%_ \t\n\r\0\x1bdk019é星“”²٣", '"""', "'''", "[[", "-1", "1e999", "nan",
    "none", "9" * 30, "dice=", "ship=", "\ufeff", "{ship}", "\\u001b",
)  # fmt: skip
VALUES = (
    "0", "-1", "1.5", "100000", "1e300", "inf", "true", '""', '"e999"', '"x\\ny"', '"none"', "[]",
    "{}", "[1]", '["a"]', "[[]]", "[{}]", "{ a = 1 }", "1979-05-27", "07:32:00",
)  # fmt: skip


def mangled(rng, text):
    for _ in range(rng.choice((1, 1, 2, 4))):
        at = rng.randrange(len(text) + 1)
        end = at + rng.choice((0, 0, 1, 1, 5))
        text = text[:at] + rng.choice(("", text[at:end] * 2, *rng.sample(SCRAPS, 4))) + text[end:]
    return text


def mangled_toml(rng, text):
    """Mostly still TOML, so that it gets past the parser to our own checks."""
    lines, way = text.split("\n"), rng.randrange(5)
    at = rng.randrange(len(lines))
    if way == 0:
        return mangled(rng, text)
    if way == 1:
        return "\n".join(lines[:at] + lines[at + rng.choice((1, 1, 10)) :])
    if way == 2:
        lines.insert(rng.randrange(len(lines)), lines.pop(at))
        return "\n".join(lines)
    value = rng.choice(list(re.finditer(r'(?<== )("[^"\n]*"|[\w.-]+)', text)))
    return text[: value.start()] + rng.choice(VALUES) + text[value.end() :]


@contextmanager
def judged(tally, given):
    try:
        yield
    except Refusal as refusal:
        assert "hit a fault" not in str(refusal), f"{refusal}\n{given}"
        tally["refused"] += 1
    except Exception as error:
        error.add_note(given)
        raise
    else:
        tally["read"] += 1


def _copy(example, folder):
    for suffix in (".journal.toml", ".toml"):
        path = shutil.copy(example.with_suffix(suffix), Path(folder, "fuzz" + suffix))
    return path


def fuzz_dice(rng, times, example, folder):
    tally = Counter()
    for _ in range(times):
        text = mangled(rng, rng.choice(("3d6kh2+1", "d20", "2d6 - 1", "d%", "100d1000kl99")))
        with judged(tally, repr(text)):
            pool = notation(text)
            pool.throw([rng.randint(1, pool.sides) for _ in range(pool.thrown)])
        faces = mangled(rng, "5 4 3")
        with judged(tally, repr(faces)):
            assert len(notation("3d6").read_faces(faces)) == 3
    return tally


def fuzz_commands(rng, times, example, folder):
    tally, session = Counter(), Session(_copy(example, folder), rng)
    script = (ROOT / "tests" / "demos" / f"{example.stem}.txt").read_text(encoding="utf-8")
    lines = [line for line in script.splitlines() if line and not line.startswith("#")]
    lines += ["roll 3d6kh2+1", "wait 2d 3h", "set skill 2", "add money 5", "table add T 1-2: a; b"]
    for _ in range(times):
        verb = rng.choice(list(session.game.rulebook.verbs))
        line = rng.choice(lines)
        line = rng.choice((mangled(rng, line), f"{verb} {line.partition(' ')[2]}"))
        with judged(tally, repr(line)):
            session.preview(session.begin(line, prompting=False))
    return tally


def fuzz_saves(rng, times, example, folder):
    """What is read must be drawn, written and read back, with any comments kept."""
    tally, original = Counter(), example.read_text(encoding="utf-8")
    for _ in range(times):
        text = mangled_toml(rng, original)
        Path(folder, "last.toml").write_bytes(data := f"# mine\n{text}".encode())
        with judged(tally, f"See {folder}/last.toml"):
            snapshot = read_campaign(data).snapshot
            game, document = snapshot.game, snapshot.document
            screens = [console.dashboard(game, ship) for ship in game.ships]
            screens += [console.battle(game, game.active)] if game.campaign.fight else []
            assert "This panel failed" not in repr(screens)
            plain = (writer := CampaignWriter()).dump(document, 1)
            written = Comments(data, document).laid_over(writer.parts, document)
            assert written.startswith(b"# mine\n")
            assert tomllib.loads(written.decode()) == tomllib.loads(plain.decode())
            assert read_campaign(written).snapshot.document == document
    return tally


def fuzz_journals(rng, times, example, folder):
    """However the journal is damaged, the campaign opens whole and play goes on."""
    tally, original = Counter(), example.with_suffix(".journal.toml").read_text(encoding="utf-8")
    document = read_campaign(example.read_bytes()).snapshot.document
    older, _, recent = original.rpartition("\n[[entry]]")
    for _ in range(times):
        path = _copy(example, folder)
        shutil.rmtree(path.with_suffix(".backups"), ignore_errors=True)
        text = older + mangled_toml(rng, "\n[[entry]]" + recent)
        text = rng.choice((text, mangled_toml(rng, original)))
        path.with_suffix(".journal.toml").write_bytes(text.encode())
        session = Session(path, rng)
        assert session.save.snapshot.document == document
        assert list(log(session.game, session.history))
        session.run("earn 1")
        session.run("undo")
        assert session.save.snapshot.document == document
        with judged(tally, f"See {path}"):
            session.run("undo 2")
    return tally


def fuzz_packs(rng, times, example, folder):
    tally, pack = Counter(), Path(folder, "pack.toml")
    session = Session(_copy(ROOT / "saves" / "witd.toml", folder), rng)
    original = (ROOT / "docs" / "example-pack.toml").read_text(encoding="utf-8")
    for _ in range(times):
        pack.write_bytes(mangled_toml(rng, original).encode())
        with judged(tally, f"See {pack}"):
            done = session.preview(session.begin(f"pack add {quote(str(pack))}", prompting=False))
            read_campaign(CampaignWriter().dump(done.snapshot.document, 1))
    return tally


READERS = (fuzz_dice, fuzz_commands, fuzz_saves, fuzz_journals, fuzz_packs)
