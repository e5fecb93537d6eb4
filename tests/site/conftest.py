"""The built site, under a path of its own on a plain file server."""

import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from toolchain.site.downloads import ROOT


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        self.server.asked.append(self.path)


class FileServer(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Files, directory=folder.parents[1]))
        self.folder, self.url = folder, f"http://127.0.0.1:{self.server_port}/games/marco-polo/"
        self.asked = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The build itself fails unless it gives the native fingerprint. The deals are seeded."""
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, "-m", "toolchain.site", folder], cwd=ROOT, check=True)
    page = (folder / "index.html").read_text(encoding="utf-8")
    seeded = page.replace('"environment": {}', '"environment": {"MARCOPOLO_TEST_SEED": "1"}')
    assert seeded != page
    (folder / "index.html").write_text(seeded, encoding="utf-8")
    return folder


@pytest.fixture
def site(built_site, tmp_path):
    server = FileServer(shutil.copytree(built_site, tmp_path / "www" / "games" / "marco-polo"))
    yield server
    server.stop()
