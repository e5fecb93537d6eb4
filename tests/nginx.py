"""A real nginx on loopback."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.hosting import eventually

PAGE = Path(__file__).parents[1] / "docs" / "hosts" / "server.md"
AROUND = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server {
        listen 127.0.0.1:%d;
        %s
    }
}
"""


@contextmanager
def nginx_before(port: int, forwarded: str = "$remote_addr", host: str = "$host"):
    """With the recipe of the hosting page. The arguments are its X-Forwarded-For and its Host."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program or sys.platform != "linux":
        pytest.skip("needs Linux and nginx: apt-get install nginx")
    recipe = re.search(r"^location / \{.*?^\}", PAGE.read_text(encoding="utf-8"), re.M | re.S)[0]
    recipe = recipe.replace("$remote_addr", forwarded).replace("$host", host)
    with socket.socket() as reserved, tempfile.TemporaryDirectory() as folder:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)  # so that nginx alone can have it
        reserved.bind(("127.0.0.1", 0))
        address = reserved.getsockname()
        settings = AROUND % (address[1], recipe.replace("127.0.0.1:1271", f"127.0.0.1:{port}"))
        Path(folder, "nginx.conf").write_text(settings, encoding="utf-8")
        with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:

            def is_up() -> bool:
                assert nginx.poll() is None
                with suppress(ConnectionError), socket.create_connection(address):
                    return True
                return False

            try:
                eventually(is_up, "nginx's start")
                yield address
            finally:
                nginx.kill()
