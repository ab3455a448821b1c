"""What the server sends: pages, assets and nothing else."""

import http.client
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urljoin, urlsplit
from urllib.robotparser import RobotFileParser

import pytest

from rpgrules.core.language import LANGUAGES
from rpgrules.ui.contents import PAGES
from tests.support.authoring import write_notebook
from tests.support.server import wait_until


@pytest.mark.parametrize("path", ["/", "/rules", "/rules/"])
def test_the_root_leads_to_the_index(public_server, stranger, path):
    answer = stranger().http.get(urljoin(public_server.root, path))
    assert (answer.status_code, answer.url) == (200, public_server.url("index"))


def test_a_crawler_gets_every_page_whole_and_no_seat(small_server):
    small_server.wait_for_kernels_in_use(0)
    for name in PAGES:
        for lang in LANGUAGES:
            answer = small_server.get(f"voila/render/{name}.ipynb?lang={lang}")
            assert answer.status_code == 200
            empty = re.findall(r'id="cell-(\d+)"></div>', answer.text)
            assert empty == re.findall(r'<template id="output-(\d+)"', answer.text)
            assert 'class="rr-failure"' not in answer.text
            # A stock widget would take a seat by itself, and our pages' kernels keep no state for one.
            assert not re.search(r'data-widget="\w+">', answer.text)
            assert small_server.health()["in_use"] == 0


def test_each_reader_gets_the_first_view_of_their_own_link(public_server):
    def height_shown(metres):
        page = public_server.get(f"voila/render/fall.ipynb?height={metres}&lang=en").text
        assert '<html lang="en">' in page and "data-blobs" in page
        return int(re.search(r'<input[^>]* name="height" value="(\d+)"', page)[1])

    with ThreadPoolExecutor(12) as readers:
        assert list(readers.map(height_shown, [*range(30, 36)] * 2)) == [*range(30, 36)] * 2
    assert public_server.health()["in_use"] == 0


@pytest.mark.parametrize(
    ("link", "browser", "lang"),
    [
        ("", "", "sv"),
        ("", "sv-SE,en;q=0.8", "sv"),
        ("", "de,en-GB", "en"),
        ("", "de", "en"),
        ("sv", "en", "sv"),
    ],
)
def test_the_first_view_is_in_the_links_language_or_else_the_browsers(public_server, link, browser, lang):
    page = public_server.get(
        f"voila/render/fall.ipynb?lang={link}", headers={"Accept-Language": browser}
    ).text
    assert set(re.findall(r'(?:<html|<div class="rr-panel")[^>]* lang="(\w+)"', page)) == {lang}


def test_head_and_robots(public_server, stranger):
    ask = stranger().http
    for name, status in (("rescue", 200), ("nowhere", 404)):
        answer = ask.head(public_server.url(name), timeout=10)
        assert (answer.status_code, answer.content) == (status, b"")
    robots = RobotFileParser()
    robots.parse(ask.get(urljoin(public_server.root, "/robots.txt")).text.splitlines())
    assert robots.can_fetch("any", public_server.url("fall", height=6))
    assert not robots.can_fetch("any", f"{public_server.root}api/seats/fall")


def test_prose_comes_before_a_slow_cell_and_leaving_early_frees_the_seat(public_server, stranger):
    ask = stranger().http
    with ask.get(public_server.url("rescue"), stream=True, timeout=15) as slow:
        assert any(b"Regeln i ord." in line for line in slow.iter_lines(chunk_size=None))
    token = {"_xsrf": ask.cookies["_xsrf"]}
    with ask.post(f"{public_server.root}api/seats/rescue", data=token, stream=True, timeout=15):
        assert public_server.health()["in_use"] == 1
    assert wait_until(lambda: public_server.health()["in_use"] == 0, "the seat is free", seconds=10)
    assert "rescue.ipynb" not in public_server.log


def test_output_that_comes_late_is_waited_for(stranger):
    assert "Better late" in stranger().read("late").response.text


def test_a_notebook_finds_the_files_beside_it(stranger):
    assert "Hello WORD" in stranger().read("beside").response.text


def test_a_new_notebook_and_an_edit_show_on_reload_and_a_broken_one_is_named_once(public_server, stranger):
    for word in ("First", "Second"):
        write_notebook(public_server.notebooks / "new.ipynb", f"# {word} title", [f"print('{word} output')"])
        assert f"{word} output" in stranger().read("new").response.text
        assert f"{word} title" in stranger().read("index").response.text
    (public_server.notebooks / "new.ipynb").unlink()
    assert stranger().read("new").response.status_code == 404
    assert public_server.log.count("broken.ipynb is left out: it is not valid JSON") == 1


def test_assets_are_compressed_and_cached(public_server, stranger):
    visitor = stranger().open("fall")
    assert visitor.response.headers["Content-Encoding"] == "gzip"
    assert visitor.response.headers["Cache-Control"] == "no-store"
    addresses = re.findall(r'(?:src|href)="/rules/(assets/.+?)"', visitor.response.text)
    assert len(addresses) >= 5
    for address in addresses:
        packed = public_server.get(address)
        plain = public_server.get(address, headers={"Accept-Encoding": "identity"})
        assert packed.headers["Content-Encoding"] == "gzip"
        assert "Content-Encoding" not in plain.headers
        assert packed.content == plain.content
        assert "immutable" in packed.headers["Cache-Control"]
        assert packed.headers["Vary"] == "Accept-Encoding"
        assert "Set-Cookie" not in packed.headers


@pytest.mark.parametrize(
    "path",
    [
        "voila/files/secret.png",
        "files/secret.png",
        "voila/files/fall.ipynb",
        "voila/render/secret.png",
        "voila/render/.draft.ipynb",
        "voila/render/broken.ipynb",
        "voila/render/..%2Fnotebooks%2Ffire.ipynb",
        "voila/render/../notebooks/fall.ipynb",
        "voila/render/..%2Fsecret.png",
        "voila/render/%00.ipynb",
        "voila/tree",
        "voila/api/contents",
        "voila/api/contents/fall.ipynb",
        "voila/static/voila.js",
        "voila/templates/lab/static/voila.js",
        "api/contents",
        "api/kernels",
        "api/kernelspecs",
        "api/sessions",
        "login",
        "{assets}/../../secret.png",
        "{assets}/server/../app.py",
        "{assets}/server/%2e%2e%2fapp.py",
        "assets/0000/site.css",
    ],
)
def test_no_other_path_gives_anything(public_server, path):
    assets = re.search(r"assets/\w+", public_server.get("").text)[0]
    # http.client leaves the dots in the path, which requests would tidy away.
    connection = http.client.HTTPConnection(urlsplit(public_server.root).netloc, timeout=60)
    connection.request("GET", "/rules/" + path.format(assets=assets))
    with connection.getresponse() as answer:
        assert answer.status == 404
        assert not re.search(rb"SECRET|Traceback|import ", answer.read())
    connection.close()


def test_a_missing_page_is_a_page_of_the_handbook(public_server):
    answer = public_server.get("voila/render/nowhere.ipynb?lang=en")
    assert answer.status_code == 404
    assert "There is no such page" in answer.text
    assert "/rules/voila/render/fall.ipynb" in answer.text


def test_a_link_cannot_pick_a_template_or_theme(public_server, stranger):
    assert (
        stranger().read("index", template="lab", theme="dark").response.text
        == stranger().read("index").response.text
    )


def test_a_page_shows_no_source_and_may_load_from_no_other_host(stranger):
    answer = stranger().open("fall").response
    assert "rr-panel" in answer.text
    assert "rpgrules.ui" not in answer.text
    assert answer.headers["Content-Security-Policy"].startswith("default-src 'self';")


@pytest.mark.parametrize(
    ("name", "logged"), [("fire", "failed:(?s:.*)SECRET in a cell"), ("dies", "was given up: Kernel died")]
)
def test_a_failing_cell_is_told_to_the_log_only(public_server, stranger, name, logged):
    page = stranger().read(name).response.text
    assert "Regeln i ord." in page
    assert "This part could not be worked out" in page
    assert not re.search("SECRET|RuntimeError|Traceback", page)
    assert re.search(f"{name}.ipynb, cell 2, {logged}", public_server.log)


def test_a_link_stays_text(public_server, tmp_path):
    proof = tmp_path / "ran"
    connection = http.client.HTTPConnection(urlsplit(public_server.root).netloc, timeout=60)
    # Unescaped, as no browser would send it.
    query = f"height=';open('{proof}','w')#\\\"</script><b>x</b>"
    connection.request("GET", f"/rules/voila/render/fall.ipynb?{query}")
    with connection.getresponse() as answer:
        page = answer.read().decode()
    connection.close()
    assert 'data-panel="fall"' in page
    assert "<b>x</b>" not in page
    assert not proof.exists()


def test_only_a_public_server_answers_to_other_names(public_server, small_server):
    named = {"headers": {"Host": "rules.example.org"}}
    assert public_server.get("voila/render/index.ipynb", **named).status_code == 200
    for _ in range(2):
        assert small_server.get("voila/render/index.ipynb", **named).status_code == 403
    assert small_server.log.count("add --public") == 1
    assert "allow_remote_access" not in small_server.log


def test_a_proxy_that_drops_the_upgrade_header_is_named_in_the_log(public_server, stranger):
    visitor = stranger().open("fall")
    answer = visitor.http.get(f"{public_server.root}api/kernels/{visitor.kernel_id}/channels", timeout=60)
    assert answer.status_code == 400
    assert "the proxy does not pass on" in public_server.log
