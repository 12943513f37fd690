import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"  # the window follows the system, and tests read its English
settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")


def pytest_make_parametrize_id(val, argname):
    """Keep bytes out of tests' names. An archive holds the time, and all workers must agree."""
    return argname if isinstance(val, bytes) else None


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    """Keep tests away from the preferences and kept runs of whoever runs them."""
    monkeypatch.setenv("VECSTUDIO_DATA", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(scope="session")
def shared():
    """The folder of other people's books and vector files, which the repository does not hold."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("../shared/data is absent")
    return folder


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A web server on loopback, and an empty folder for downloads.

    `site.pages[path]` is the bytes to serve, or a function that answers for the handler.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            page = server.pages.get(self.path)
            if callable(page):
                page(self)
            elif page is None:
                self.send_error(404)
            else:
                self.begin(len(page))
                self.wfile.write(page)

        def begin(self, size, kind="text/plain"):
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(size))
            self.end_headers()

    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("vecstudio.corpus.catalogue.cache_folder", lambda: tmp_path / "cache")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.asked, server.url = {}, [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
