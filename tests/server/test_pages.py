"""What the server sends: pages, assets and nothing else."""

import http.client
import re
from urllib.parse import urljoin, urlsplit

import pytest

from tests.support.server import wait_until


@pytest.mark.parametrize("path", ["/", "/rules", "/rules/"])
def test_the_root_leads_to_the_index(public_server, stranger, path):
    answer = stranger().http.get(urljoin(public_server.root, path))
    assert (answer.status_code, answer.url) == (200, public_server.url("index"))


def test_a_page_without_code_takes_no_kernel(public_server, stranger):
    assert "voila.js" not in stranger().open("index").response.text
    assert public_server.health()["in_use"] == 0


def test_the_first_view_follows_the_link(stranger):
    page = stranger().open("fall", height=37, lang="en").response.text
    assert '<html lang="en">' in page
    height = re.search(r'<input[^>]* name="height"[^>]*>', page)[0]
    assert 'value="37"' in height


def test_prose_comes_before_the_kernel_and_leaving_early_frees_it(public_server, stranger):
    with stranger().http.get(public_server.url("rescue"), stream=True, timeout=30) as slow:
        lines = slow.iter_lines(chunk_size=None)
        assert any(b"Regeln i ord." in line for line in lines)
        assert public_server.health()["in_use"] == 1
    public_server.wait_for_kernels_in_use(0)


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
        "voila/render/draft.ipynb",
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
        stranger().open("index", template="lab", theme="dark").response.text
        == stranger().open("index").response.text
    )


def test_a_page_shows_no_source_and_may_load_from_no_other_host(stranger):
    answer = stranger().open("fall").response
    assert "rr-panel" in answer.text
    assert "rpgrules.ui" not in answer.text
    assert answer.headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_a_failing_cell_is_told_to_the_log_only(public_server, stranger):
    page = stranger().open("fire").response.text
    assert "Regeln i ord." in page
    assert "The odds could not be worked out" in page
    assert not re.search("SECRET|RuntimeError|Traceback", page)
    wait_until(lambda: "SECRET in a cell" in public_server.log, "the log names the error")
    assert public_server.health()["in_use"] == 0


def test_a_link_stays_text(public_server, stranger, tmp_path):
    proof = tmp_path / "ran"
    connection = http.client.HTTPConnection(urlsplit(public_server.root).netloc, timeout=60)
    # Unescaped, as no browser would send it.
    query = f"height=';open('{proof}','w')#\\\"</script><b>x</b>"
    connection.request("GET", f"/rules/voila/render/fall.ipynb?{query}")
    with connection.getresponse() as answer:
        page = answer.read().decode()
        visitor = stranger()
        for cookie in answer.headers.get_all("Set-Cookie"):
            visitor.http.cookies.set(*cookie.split(";")[0].split("=", 1))
    connection.close()
    visitor.kernel_id = re.search(r'"kernelId": "(.+?)"', page)[1]
    assert 'data-panel="fall"' in page
    assert "<b>x</b>" not in page
    assert not proof.exists()


def test_only_a_public_server_answers_to_other_names(public_server, small_server):
    named = {"headers": {"Host": "rules.example.org"}}
    assert public_server.get("voila/render/index.ipynb", **named).status_code == 200
    assert small_server.get("voila/render/index.ipynb", **named).status_code == 403
