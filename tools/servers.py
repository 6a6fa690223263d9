"""`streamaai serve` and nginx as processes on loopback, for tests and benchmarks."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from tools.locations import ROOT

_CERTIFICATE = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext".split()


class Served(NamedTuple):
    url: str
    process: subprocess.Popen[str]


@contextmanager
def served(*options: object, token: str = "", port: int = 0) -> Iterator[Served]:
    command = [sys.executable, "-m", "streamaai", "serve", *map(str, ("--port", port, *options))]
    environment = os.environ | {"STREAMAAI_TOKEN": token}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            assert process.stderr
            line = next(line for line in process.stderr if not line.startswith("Compiling"))
            assert line.startswith("Serving at"), line
            yield Served(line.split()[-1].partition("?")[0], process)
        finally:
            process.terminate()


def find_nginx() -> str | None:
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


@contextmanager
def behind_nginx(urls: Sequence[str], folder: Path) -> Iterator[str]:
    """The configuration in the docs, for two servers. Its certificate is folder/cert.pem."""
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        port = placeholder.getsockname()[1]
    files = ["-keyout", folder / "key.pem", "-out", folder / "cert.pem"]
    openssl = ["openssl", *_CERTIFICATE, "subjectAltName=IP:127.0.0.1", *map(str, files)]
    subprocess.run(openssl, check=True, capture_output=True)
    page = (ROOT / "docs/server.md").read_text(encoding="utf-8")
    [site] = re.findall(r"```nginx\n(.*?)```", page, re.DOTALL)
    ours = {
        "127.0.0.1:5557": urlsplit(urls[0]).netloc,
        "127.0.0.1:5558": urlsplit(urls[1]).netloc,
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/mouth": str(folder),
        "/var/log/nginx": str(folder),
    }
    site = re.sub("|".join(map(re.escape, ours)), lambda found: ours[found[0]], site)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    main = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {scratch}\n{site} }}")
    command = [str(find_nginx()), "-p", str(folder), "-c", "nginx.conf", "-e", "error.log"]
    with subprocess.Popen(command) as nginx:
        try:
            while not _is_listening(port):
                assert nginx.poll() is None, (folder / "error.log").read_text()
                time.sleep(0.02)
            yield f"https://127.0.0.1:{port}/"
        finally:
            nginx.terminate()


def _is_listening(port: int) -> bool:
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
