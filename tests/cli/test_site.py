import os
import re
import socket
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest

from pyrules_cli import serving
from pyrules_cli.main import main

CHECKOUT = Path(__file__).parents[2]


@pytest.mark.parametrize("version", [None, "v18.20.0"])
def test_a_missing_or_old_node_gets_one_line_and_nothing_is_written(tmp_path, monkeypatch, capsys, version):
    for tool in ("node", "npm") if version else ():
        (tmp_path / tool).write_text(f"#!/bin/sh\necho {version}\n")
        (tmp_path / tool).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PYRULES_CACHE", str(tmp_path / "cache"))
    assert main(["build", str(tmp_path / "site")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "needs Node.js 20 or later" in line
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("target", [".", "index.html"])
def test_a_build_never_writes_over_other_files(tmp_path, capsys, target):
    (tmp_path / "index.html").write_text("My own page")
    assert main(["build", str(tmp_path / target)]) == 1
    assert str(tmp_path) in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["My own page"]


def test_a_port_in_use_is_named_with_what_to_do(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(serving, "built", lambda: tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 1
    assert re.fullmatch(rf"pyrules: .* port {port}: .* Choose another with --port\n", capsys.readouterr().err)


@pytest.mark.slow
def test_a_wheel_installed_outside_the_checkout_builds_and_serves_the_site(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    outside = {"cwd": tmp_path, "env": environment | {"PYRULES_CACHE": str(tmp_path / "cache")}}
    python, command = (tmp_path / "venv" / "bin" / name for name in ("python", "pyrules"))

    subprocess.run([sys.executable, "-m", "venv", "venv"], check=True, **outside)
    subprocess.run([python, "-m", "pip", "wheel", "--quiet", "--no-deps", CHECKOUT], check=True, **outside)
    subprocess.run([python, "-m", "pip", "install", "--quiet", *tmp_path.glob("*.whl")], check=True, **outside)
    subprocess.run([command, "build", "site"], check=True, **outside)

    with subprocess.Popen([command, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True, **outside) as server:
        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
            connection = HTTPConnection("127.0.0.1", port)
            for name in ("index.html", "rules.html", "sw.js", "manifest.webmanifest"):
                connection.request("GET", f"/{name}")
                assert connection.getresponse().read() == (tmp_path / "site" / name).read_bytes()
            connection.close()
        finally:
            server.terminate()
