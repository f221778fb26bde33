import subprocess
import sys

from click.testing import CliRunner

from shipboard.cli.app import shipboard
from tests.storage.disk import document


def run(*arguments, **options):
    return CliRunner().invoke(shipboard, list(map(str, arguments)), **options)


def test_do_stops_at_the_first_failure_and_keeps_what_came_before(start):
    path = start("witd").path
    result = run("do", path, "earn 5", "pay 50", "earn 1")
    assert (result.exit_code, document(path)["money"]) == (1, 5)
    assert result.stderr.startswith("pay 50: That costs 50 Cash")


def test_do_reads_a_script_as_notepad_saves_it(start):
    path = start("witd").path
    script = "earn 5 Zoë's job\r\n\r\n# a remark\r\n  EARN 2".encode("utf-8-sig")
    result = run("do", path, "-", input=script)
    assert (result.exit_code, document(path)["money"]) == (0, 7)
    assert "Zoë's job" in result.stdout


def test_a_script_in_another_encoding_is_refused_at_its_line(start):
    result = run("do", start("witd").path, "-", input="earn 5\nnote Zoë".encode("cp1252"))
    assert result.stderr.startswith("Line 2 of the input is not UTF-8")


def test_an_endless_line_is_refused_without_being_read(start):
    result = run("do", start("witd").path, "-", input="#" + " " * 10**6 + "earn 1")
    assert result.stderr == "Line 1 of the input is too long to be a command.\n"


def test_do_imports_nothing_heavy(start):
    command = [sys.executable, "-X", "importtime", "-m", "shipboard", "do", start("witd").path]
    result = subprocess.run([*command, "earn 1"], capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "locket" in imported
    assert not imported & {"textual", "rich", "asyncio", "importlib.metadata"}
