import json
import re
import subprocess
from pathlib import Path

from pyrules import links
from pyrules.registry import PATHS
from pyrules_cli.site.runtime import fetched, run_in_pyodide, runtime
from tests.phone import Phone

HERE = Path(__file__).parent

ON_THE_TRIMMED_LIBRARY = """
import json, sys
sys.path += ["/lib/libraries.zip", "/lib/app.zip"]
from pyrules_web.browser import archives
archives.add(archives.REST)
from pyrules_web.browser import warm_up
warm_up.everything()
from pyrules import links
calls = map(links.call_of, {!r})
print(json.dumps([[call.roll and call.roll.verdict, call.question.odds().words()] for call in calls]))
"""


def test_the_resolvers_tests_pass_inside_pyodide():
    tools = fetched(HERE / "locks") / "libraries"
    script = HERE / "pyodide/run_pytest.py"
    report = run_in_pyodide(script, libraries=runtime() / "libraries", tools=tools, project=HERE.parent)
    assert int(re.search(r"(\d+) passed", report)[1]) > 500


def test_every_shipped_module_imports_and_every_path_resolves_on_the_trimmed_library(site):
    rolled = [Phone(f"#/{path}").tap("Roll").address for path in PATHS if path != "revolution/conflict"]
    every_path = [*rolled, "#/revolution/conflict?a_skill=60&a_pool=12&d_skill=50&d_pool=10"]
    command = ["node", HERE / "pyodide/trimmed.mjs", runtime(), site]
    done = subprocess.run(command, input=ON_THE_TRIMMED_LIBRARY.format(every_path), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    on_cpython = map(links.call_of, every_path)
    assert json.loads(done.stdout) == [[c.roll and c.roll.verdict, c.question.odds().words()] for c in on_cpython]
