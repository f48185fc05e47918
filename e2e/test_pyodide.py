import json
import re
import subprocess
from pathlib import Path

from pyrules import links
from pyrules.registry import PATHS
from pyrules_cli.site.runtime import fetched, run_in_pyodide, runtime
from tests.phone import Phone

HERE = Path(__file__).parent

NEVER_ROLLED = {
    "revolution/conflict": "d_pool=10",
    "revolution/parallel-odds": "d_pool=10&d_then=40/8&parallel=1/2/9",
    "revolution/trap-odds": "d_pool=10&t_skill=80&r_skill=45",
    "revolution/poison-odds": "might=2d6",
    "revolution/melee-odds": "d_pool=10&p_skill=60&g_skill=50&a_damage=1d6&a_advantage=2d6&d_damage=3&d_advantage=5",
}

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
    rolled = [Phone(f"#/{path}").tap("Roll").address for path in PATHS if path not in NEVER_ROLLED]
    asked = [f"#/{path}?a_skill=60&a_pool=12&d_skill=50&{more}" for path, more in NEVER_ROLLED.items()]
    every_path = [*rolled, *asked]
    command = ["node", HERE / "pyodide/trimmed.mjs", runtime(), site]
    done = subprocess.run(command, input=ON_THE_TRIMMED_LIBRARY.format(every_path), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    on_cpython = map(links.call_of, every_path)
    assert json.loads(done.stdout) == [[c.roll and c.roll.verdict, c.question.odds().words()] for c in on_cpython]
