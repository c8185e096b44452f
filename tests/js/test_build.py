"""bin/build, on a copy of the sources."""

import json
import shutil
import subprocess

import pytest

from benchmarks.server import ROOT
from tests.support.needs import program

GAME = """import { gettext } from "#rooms/ui/i18n.js";
export function mount(stage) { stage.append(gettext("Tap first")); }"""


@pytest.fixture
def project(tmp_path):
    program("node")
    for folder in (ROOT / "bin", *ROOT.glob("*/static")):
        copy = tmp_path / folder.relative_to(ROOT)
        shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("built"))
    for name in ("package.json", "tsconfig.json"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    return tmp_path


def build(project):
    subprocess.run([project / "bin/build"], check=True)
    return {path.name: path.read_bytes() for path in (project / "rooms/static/built").iterdir()}


def loaded_by(built, name):
    return [built[file] for file in json.loads(built["manifest.json"])["files"][name]]


def test_a_new_game_is_found_and_shares_the_room_s_file(project):
    (project / "taps/static/taps").mkdir(parents=True)
    (project / "taps/static/taps/main.js").write_text(GAME)
    built = build(project)
    own, shared = loaded_by(built, "taps/main.js")
    assert b"Tap first" in own
    assert [shared] == loaded_by(built, "rooms/pages/room.js")


def test_a_new_type_of_question_reaches_phones_and_replaces_only_the_quiz_s_files(project):
    before = build(project)
    (project / "quiz/static/quiz/types/dial.js").write_text('export default { hint: "Spin it" };')
    after = build(project)
    assert b"Spin it" in b"".join(loaded_by(after, "quiz/play/main.js"))
    assert loaded_by(after, "tetris/main.js") == loaded_by(before, "tetris/main.js")
    assert after["version.json"] != before["version.json"]
    assert len(after) == len(before)


def test_the_licence_of_each_bundled_package_is_shipped(project):
    licences = build(project)["licences.txt"].decode()
    for package in ("@fontsource/lilita-one", "@noble/ciphers", "@noble/hashes"):
        assert f"## {package}\n" in licences
    assert "SIL OPEN FONT LICENSE" in licences
