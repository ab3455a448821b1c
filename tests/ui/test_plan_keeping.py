"""Slow answers that fill in, and the backup."""

import json
from datetime import date

import pytest

from rpgrules import Fall
from rpgrules.ui import conversation
from tests.support.plans import PLAN_KEY, plan_json, scene
from tests.ui.driver import Driver
from tests.ui.test_plan_scenes import planning

FALLS = [scene(f"S{height}", {"rule": "fall", "height": height}) for height in (7.1, 9.1, 11.1)]


@pytest.fixture
def hurried(monkeypatch):
    """A page that gets one piece of work done for each answer."""
    monkeypatch.setattr(conversation, "_SECONDS_AT_A_TIME", 0)


def opened(party, query=""):
    page = Driver("plan")
    stored = {PLAN_KEY: plan_json(party, FALLS)}
    page.stored |= stored
    return page.send(patient=False, action="hello", query=query, stored=stored, layouts=["all()"])


def waiting(page):
    return [body["data-scene"] for body in page.page.select(".rr-wide tbody:has(.rr-pending)")]


def test_the_scene_in_view_comes_first_and_the_rest_fills_in(hurried):
    page, seen = opened([{"name": "Ada", "fysik": 7, "kp": 1}], "scene=3"), []
    while "progress" in page.messages[-1]:
        seen += [waiting(page)] * (waiting(page) not in seen)
        page.send(patient=False, action="go_on")
    assert seen == [["1", "2", "3"], ["1", "2"], ["2"], []]
    assert not page.page.select(".rr-pending") and page.rows("survival")


def test_all_plain_figures_come_before_any_with_fokus(hurried):
    page = opened([{"name": "Ada", "fysik": 7, "kp": 4}], "scene=2")

    def with_fokus():
        rows = page.page.select(".rr-wide [data-risk=dead_with_fokus]")
        return [row.parent["data-scene"] for row in rows if "%" in row.text]

    while not with_fokus():
        page.send(patient=False, action="go_on")
    assert (waiting(page), with_fokus()) == ([], ["2"])


def test_an_edit_drops_the_work_that_it_makes_stale(hurried, monkeypatch):
    page, heights = opened([{"name": "Bo", "fysik": 7, "kp": 2}], "ask=true"), set()
    monkeypatch.setattr(
        Fall, "exposure", lambda rule, plain=Fall.exposure: heights.add(rule.height) or plain(rule)
    )
    page.set("step.0.height", 5.1)
    assert 5.1 in heights and 7.1 not in heights
    assert "at the highest" in page.text(".rr-limit")


def test_printing_waits_for_every_figure(hurried):
    page = opened([{"name": "Cia", "fysik": 7, "kp": 3}]).send(patient=False, action="print")
    assert page.effects == [{"do": "print"}] and not page.page.select(".rr-sheet .rr-pending")


def test_a_large_party_is_printed_six_at_a_time():
    party = [{"name": f"N{number}"} for number in range(12)]
    page = Driver("plan", stored={PLAN_KEY: plan_json(party, FALLS[:1])})
    heads = [[title.text for title in head.select("th")[3:]] for head in page.page.select(".rr-sheet thead")]
    assert heads == [[f"N{number}" for number in numbers] for numbers in (range(6), range(6, 12))]


def test_the_survival_chart_goes_on_until_the_hospital():
    assert max(row["x"] for row in Driver("plan").set("scene.hospital", 100).rows("survival")) == 100


@pytest.fixture
def everything():
    stored = Driver("homebrew").click("try_example").stored
    Driver("points", stored=stored).click("bank")
    Driver("practice", "question=fall-tumble-3", stored=stored).submit("answer", answer=1)
    return Driver("plan", stored=stored).set("scene.name", "Mine").stored


def test_a_backup_brings_everything_to_another_browser_and_can_be_taken_back(everything):
    backup = Driver("plan", stored=dict(everything)).click("back_up").downloads[0]["text"]
    other = Driver("plan").set("scene.name", "Theirs").upload("load", "b.json", backup.encode("utf-8-sig"))
    for key in ("rpgrules.plan", "rpgrules.homebrew", "rpgrules.points", "rpgrules.practice"):
        assert other.stored[key] == everything[key] != ""
    assert other.value("scene.name") == "Mine" and "Electric shock" in other.text("[name=hazard]")
    back = Driver("plan", stored=other.stored).click("undo_backup")
    assert back.value("scene.name") == "Theirs" and not back.stored["rpgrules.points"]


def backup_with(name):
    return Driver("plan").set("scene.name", name).click("back_up").downloads[0]["text"].encode()


def kept(page):
    """The scene's name in each copy that is offered, by swapping it back in another browser like this one."""
    keys = [button["data-value"] for button in page.page.select("[data-action=undo_backup]")]
    others = (Driver("plan", stored=dict(page.stored)).click("undo_backup", key) for key in keys)
    return [other.value("scene.name") for other in others]


@pytest.mark.parametrize(
    ("loaded", "expected"),
    [
        ("A", ["Own"]),
        ("AA", ["Own"]),
        ("AB", ["A", "Own"]),
        ("ABA", ["B", "Own"]),
        ("ABCDEF", [*"EDCB", "Own"]),
    ],
)
def test_later_backups_keep_what_earlier_ones_replaced(loaded, expected):
    page = Driver("plan").set("scene.name", "Own")
    for name in loaded:
        page.upload("load", "b.json", backup_with(name))
    assert kept(page) == expected


def test_edits_outlast_swapping_back_and_loading_again():
    page = Driver("plan").set("scene.name", "Own").upload("load", "b.json", backup_with("A"))
    page.set("scene.name", "Edited").click("undo_backup")
    assert "are now those that you had" in page.text("[data-part=files] [role=status]")
    assert "never saved" in page.text("[data-part=files] summary")
    assert kept(page.upload("load", "b.json", backup_with("A"))) == ["Own", "Edited"]


def test_a_kept_version_is_in_a_file_only_if_all_of_it_is(everything):
    stored = Driver("plan", stored=everything).click("back_up").stored
    for changes, told in (({}, "also in a backup file"), ({"rpgrules.points": ""}, "may be the only copy")):
        page = Driver("plan", stored=stored | changes).upload("load", "b.json", backup_with("A"))
        assert told in page.text(".rr-news:has([data-action=undo_backup])")


def test_versions_from_one_day_are_told_apart(everything):
    page = Driver("plan", stored=everything)
    for name in ("Cellar", "Roof"):
        page.upload("load", "b.json", backup_with(name))
    latest, first = (row.text for row in page.page.select(".rr-news:has([data-action=undo_backup])"))
    assert "Cellar" in latest and "A swap changes the plan." in latest
    assert "Mine" in first and "the plan, the homebrew, the points bank and the practice score." in first


def test_a_kept_version_of_a_large_plan_is_short_and_names_what_differs():
    def backup(**changed):
        party = [{"name": name, "fysik": changed.get(name, 3)} for name in "ABCDEFGH"]
        scenes = [scene(f"S{n}", {"rule": "fall", "height": changed.get(f"S{n}", 1)}) for n in range(7)]
        return planning(*scenes, party=party).click("back_up").downloads[0]["text"].encode()

    page = Driver("plan")
    for content in (backup(G=4), backup(S5=2), backup()):
        page.upload("load", "b.json", content)
    latest, first = (row.text for row in page.page.select(".rr-news:has([data-action=undo_backup])"))
    assert "with A · B · C · D · +4 · S0 · S1 · S2 · S3 · +3." in latest
    assert ("differ in: S5." in latest, "differ in: G." in first) == (True, True)


def test_kept_versions_that_differ_in_the_same_member_can_be_told_apart():
    page = Driver("plan")
    for kp in (0, 4, 9):
        other = Driver("plan", stored={PLAN_KEY: plan_json([{"name": "Ada", "kp": kp}], FALLS)})
        page.upload("load", "b.json", other.click("back_up").downloads[0]["text"].encode())
    latest, first = (
        " ".join(row.text.split()) for row in page.page.select("p:has([data-action=undo_backup])")
    )
    assert ("Ada: KP 9 → 4" in latest, "Ada: KP 9 → 0" in first) == (True, True)


def test_a_kept_version_shows_its_skydd_and_an_attribute_that_was_not_set():
    other = Driver("plan", stored={PLAN_KEY: plan_json([{"name": "Ada", "skydd": 2, "analys": 4}], FALLS)})
    page = Driver("plan", stored={PLAN_KEY: plan_json([{"name": "Ada"}], FALLS)})
    page.upload("load", "b.json", other.click("back_up").downloads[0]["text"].encode())
    told = " ".join(page.page.select_one("p:has([data-action=undo_backup])").text.split())
    assert "Ada: Skydd 2 → 0 · Analys 4 → –" in told


@pytest.mark.parametrize(
    ("now", "told"),
    [
        ({"losing": ["samspel"]}, "Ada: without “Samspel −1 once the danger is over”."),
        ({"wounds": [{"name": "Cut"}]}, "Ada: without “Cut”."),
        ({"wounds": [{"name": "Cut", "treated": True}]}, "Ada: without “Cut, treated”."),
        ({"state": "dead"}, "Ada: alive, Akut döende (acute)."),
        (
            {"losing": ["fysik"], "fysik": 5, "kp": 15},
            "Fysik 5 → 3 · without “Fysik −1 once the danger is over”.",
        ),
    ],
)
def test_a_kept_version_is_not_said_to_have_healed_or_taken_what_it_lacks(now, told):
    ada = {"name": "Ada", "state": "acute"}
    other = Driver("plan", stored={PLAN_KEY: plan_json([ada | now], FALLS)}).click("back_up")
    page = Driver("plan", stored={PLAN_KEY: plan_json([ada], FALLS)})
    page.upload("load", "b.json", other.downloads[0]["text"].encode())
    assert told in " ".join(page.page.select_one("p:has([data-action=undo_backup])").text.split())


def test_a_kept_version_says_that_its_rulings_differ():
    stored = {PLAN_KEY: plan_json([{"name": "Ada"}], FALLS, fall_armour=True)}
    other = Driver("plan", stored={PLAN_KEY: plan_json([{"name": "Ada", "kp": 4}], FALLS)}).click("back_up")
    page = Driver("plan", stored=stored).upload("load", "b.json", other.downloads[0]["text"].encode())
    assert "differ in: Ada · the rulings." in page.text("[data-part=files]")


def test_a_backup_that_replaced_nothing_offers_nothing_back():
    assert kept(Driver("plan").upload("load", "b.json", backup_with("A"))) == []


def test_undo_is_not_offered_for_the_plan_alone_of_a_backup():
    page = Driver("plan").set("scene.name", "Own").upload("load", "b.json", backup_with("A"))
    assert not page.page.select("[data-action=undo]:not([disabled])")
    assert page.click("undo_backup").click("undo").value("scene.name") not in ("Own", "A")


def test_a_damaged_backup_changes_nothing(everything):
    backup = json.loads(Driver("plan", stored=everything).click("back_up").downloads[0]["text"])
    backup["stores"]["rpgrules.points"] = "{"
    page = Driver("plan").upload("load", "b.json", json.dumps(backup).encode())
    assert page.problem.startswith("b.json: rpgrules.points: ") and page.stored == {}


def test_the_page_says_when_the_plan_was_last_saved():
    page = Driver("plan").set("scene.name", "Mine")
    assert "never saved" in page.text("[data-part=files] summary")
    page = Driver("plan", stored=page.click("save").stored)
    assert f"Plan saved to a file on {date.today()}" in page.text("[data-part=files] summary")
    assert "Changed since" in page.set("scene.name", "New").text("[data-part=files] summary")


def test_a_file_that_was_opened_is_told_of():
    page = Driver("plan").set("scene.name", "Mine")
    for action, told in (
        ("save", "The plan x.json has replaced"),
        ("back_up", "The backup x.json is loaded"),
    ):
        other = Driver("plan").upload("load", "x.json", page.click(action).downloads[-1]["text"].encode())
        assert told in other.text("[data-part=files] [role=status]")
        assert f"Opened from a file on {date.today()}" in other.text("[data-part=files] summary")
        assert "since it was opened" in other.set("scene.name", "New").text("[data-part=files] summary")


ASIDE = "rpgrules.plan.unreadable"


def test_a_plan_that_an_older_tab_wrote_over_is_brought_back():
    mine = Driver("plan", stored={PLAN_KEY: plan_json([{"name": "Ada"}], FALLS)}).set("scene.momentum", 3)
    kept = mine.stored[PLAN_KEY]
    page = Driver(
        "plan", stored=mine.stored | {ASIDE: kept, PLAN_KEY: plan_json([{"name": "Bo"}], FALLS[:1])}
    )
    assert "could not read: Ada · S7.1 · S9.1 · S11.1." in page.text()
    assert page.click("bring_back").stored[PLAN_KEY] == kept and "could not read" not in page.text()
    assert "Bo" in page.click("undo", "grid").text(".rr-tiles")
    assert "could not read: Ada" in Driver("plan", stored=page.stored).text()


def written_over(page, name):
    """What a tab of the first release does to a plan that it cannot read."""
    page.stored |= {ASIDE: page.stored[PLAN_KEY], PLAN_KEY: plan_json([{"name": name}], FALLS[:1])}
    return page.send(action="stored", stored=page.stored)


def test_each_plan_is_on_offer_until_it_is_decided_however_the_tabs_go_on():
    page = Driver("plan", stored={PLAN_KEY: plan_json([{"name": "Ada"}], FALLS)}).set("scene.momentum", 3)
    assert "could not read: Ada" in written_over(page, "Bo").text()
    second = page.set("scene.momentum", 2).stored[PLAN_KEY]
    page = Driver("plan", stored=written_over(page, "Cia").stored)
    assert "could not read: Bo" in page.text()
    stamp = page.page.select_one("[data-action=drop_set_aside]")["data-value"]
    assert "could not read: Ada" in page.click("drop_set_aside").text()
    assert page.send(action="drop_set_aside", value=stamp).problem and "could not read: Ada" in page.text()
    assert page.click("undo", "grid").stored[PLAN_KEY] == second
    assert "could not read" not in Driver("plan", stored=page.click("bring_back").stored).text()
    assert "Ada" in page.text(".rr-tiles")


def test_another_tabs_half_written_change_is_no_loss():
    page = Driver("plan").set("scene.stress_budget", 1)
    other = Driver("plan", stored=dict(page.stored)).set("scene.stress_budget", 2)
    between = page.stored | {ASIDE: page.stored[PLAN_KEY], PLAN_KEY: other.stored[PLAN_KEY]}
    assert json.loads(between[PLAN_KEY])["version"] == 2
    assert not page.send(action="stored", stored=between).page.select("[data-action=bring_back]")


def test_nothing_is_offered_that_is_not_lost_or_cannot_be_read():
    page = Driver("plan").set("scene.momentum", 3)
    page = Driver("plan", stored=page.stored | {ASIDE: page.stored[PLAN_KEY]})
    assert not page.page.select("[data-action=bring_back]")
    assert not page.set("scene.momentum", 4).page.select("[data-action=bring_back]")
    assert page.stored[ASIDE] == ""
    page = Driver("plan", stored={ASIDE: "{"})
    assert not page.page.select("[data-action=bring_back]") and not page.problem


def test_an_unreadable_plan_is_told_of_once_however_often_another_tab_writes():
    page = Driver("plan", stored={PLAN_KEY: "{"})
    assert page.send(action="stored", stored=page.stored).problem.count(ASIDE) == 1
