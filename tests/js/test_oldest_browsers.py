"""`npm run browsers`, on code that it must refuse and code that it must let by."""

import re
import subprocess

from benchmarks.server import ROOT
from tests.support.needs import program

REFUSED = {
    "new.js": """
        document.createElement("canvas").getContext("2d")?.roundRect(0, 0, 1, 1);
        new Uint8Array(1).at(0);
        Object.hasOwn({}, "a");
        requestIdleCallback(() => {});
        new Intl.NumberFormat("en", { roundingMode: "floor" });
        document.querySelector("li:has(b)");
        h("div", { inert: true });
        /(?<!a)b/.test("");
        export const untyped = (list) => list.toSorted();""",
    "new.css": """
        a { width: 5cqw; color: color-mix(in srgb, red, blue); translate: 1px; overflow: clip }
        b { height: 1vh; height: calc(var(--a) * 1dvh) }
        @layer base { i:user-invalid { color: red } }""",
    "new.html": '<search class="{{ a }}">',
}
FOUND = """
    api.CanvasRenderingContext2D.roundRect javascript.builtins.TypedArray.at
    javascript.builtins.Object.hasOwn api.Window.requestIdleCallback css.selectors.has
    javascript.builtins.Intl.NumberFormat.NumberFormat.options_parameter.options_roundingMode_parameter
    html.global_attributes.inert javascript.regular_expressions.lookbehind_assertion
    javascript.builtins.Array.toSorted css.types.length.container_query_length_units
    css.types.color.color-mix css.properties.translate css.properties.overflow.clip
    css.types.length.viewport_percentage_units_dynamic css.at-rules.layer
    css.selectors.user-invalid html.elements.search"""
LET_BY = {
    "old.js": """
        const own = { roundRect() {}, toSorted() {} };
        own.roundRect(own.toSorted(), "a".replaceAll("a", "b"), [1].at(-1));
        export const requestIdleCallback = () => requestIdleCallback();""",
    "old.css": """
        a { height: 1vh; height: 1dvh; mask-image: none; & b { rotate: 3deg } }
        @supports (width: 1cqw) { a { width: 1cqw } }""",
}


def test_only_what_an_old_browser_would_miss_is_reported(tmp_path):
    for name, text in (REFUSED | LET_BY).items():
        (tmp_path / name).write_text(text)
    command = [program("node"), "bin/browsers/main.js", *tmp_path.iterdir()]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert set(re.findall(r"  (\S+) needs", done.stderr)) == set(FOUND.split())
    assert "/old." not in done.stderr
    assert done.returncode == 1
