"""Homebrew in a browser: uploaded by one visitor, or served to all."""

from importlib.resources import files

from playwright.sync_api import expect

from tests.support.authoring import write_notebook
from tests.support.browser import wait_until_live
from tests.support.server import running_server

EXAMPLE = files("rpgrules.homebrew") / "example.toml"


def test_an_uploaded_file_follows_its_visitor_alone(server, visit):
    page = visit(server.url("homebrew", lang="en"), width=390)
    page.locator("input[type=file]").set_input_files(str(EXAMPLE))
    expect(page.get_by_role("heading", name="Electric shock (homebrew)")).to_be_visible()
    page.get_by_role("radio", name="Third rail, 750 V").check()
    wait_until_live(page)
    expect(page.locator(".rr-chart svg")).to_have_count(2)
    address, verdict = page.url, page.locator(".rr-verdict").inner_text()
    page.reload()
    wait_until_live(page)
    assert page.locator(".rr-verdict").inner_text() == verdict
    expect(page.locator(".rr-problem > *")).to_have_count(0)

    stranger = visit(address)
    expect(stranger.locator(".rr-problem > div")).to_contain_text("“shock” is not in the homebrew")
    expect(stranger.locator(".rr-verdict")).to_have_count(0)


def test_search_finds_a_publishers_hazards_and_pages(visit, tmp_path):
    write_notebook(tmp_path / "boiler.ipynb", "# Boiler room")
    with running_server("--homebrew", EXAMPLE, "--notebooks", tmp_path) as own:
        page = visit(own.url("fall", lang="en"))
        for typed, heading in (("electric", "Electric shock"), ("acid", "Acid"), ("boiler", "Boiler room")):
            page.locator("#rr-search").fill(typed)
            page.locator("#rr-search").press("Enter")
            expect(page.locator("h1, .rr-chosen h2").last).to_contain_text(heading)
            wait_until_live(page)


def test_a_publishers_file_is_mixed_with_the_book_in_a_scene(browser, visit):
    with running_server("--homebrew", EXAMPLE) as own:
        page = visit(own.url("plan", lang="en"))
        page.locator("[name=hazard]").select_option("shock")
        page.get_by_role("button", name="Add step").click()
        expect(page.locator("[data-part=grid] [data-scene='1']")).to_contain_text(
            ") → Electric shock (homebrew)"
        )
        page.close()
