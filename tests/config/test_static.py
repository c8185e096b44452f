import json
import subprocess

from benchmarks.server import ROOT
from config.serving import static
from tests.support.needs import program

DIFFERING = """
import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
const canonical = (text, loader) =>
  transformSync(text, { loader, minifyWhitespace: true, legalComments: "none" }).code;
const files = JSON.parse(readFileSync(0, "utf8"));
const differing = files.filter(([loader, a, b]) => canonical(a, loader) !== canonical(b, loader));
console.log(JSON.stringify(differing.map((file) => file[3])));
"""


def test_every_script_and_stylesheet_is_served_with_its_meaning_and_line_numbers():
    files = [
        (path.suffix[1:], path.read_text(), static._load(url).plain.decode(), url)
        for url, path in static._paths().items()
        if path.suffix in (".js", ".css") and url.split("/")[2] in static.OWN_APPS
    ]
    assert len(files) > 50
    assert all(source.count("\n") == served.count("\n") for _, source, served, _ in files)
    command = [program("node"), "--input-type=module", "--eval", DIFFERING]
    done = subprocess.run(
        command, cwd=ROOT, input=json.dumps(files), capture_output=True, text=True
    )
    assert done.stdout.strip() == "[]", done.stderr
