"""The offline app feels like an app: its addresses, its start, and what it says when that fails."""

import gzip
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.games import UNICORN
from tests.hosts.browser.releases import release


@pytest.mark.parametrize("path", [pytest.param("/", marks=pytest.mark.variation), "/our%20family/box/"])
def test_back_forward_reload_and_a_link_work_at_any_path_and_python_starts_once(tablet, files, path):
    files.path, page, workers = path, tablet.page, []
    tablet.url = page.site_url = files.url
    page.on("worker", lambda worker: workers.append(worker.url))
    tablet.install()
    tablet.press(f'.box[href$="{UNICORN}"]')
    page.wait_for_url("**/games/*")
    tablet.press("#play")
    page.wait_for_url("**/tables/*")
    tablet.play(2)
    link, picture = page.tab.url, tablet.picture()
    assert link == f"{files.url}#/tables/{tablet.table_id}"

    for step, part in [(page.go_back, "#setup"), (page.go_back, "#playing .card"), (page.go_forward, "#setup")]:
        step()
        expect(page.locator(part)).to_be_visible()
    page.go_forward()
    tablet.ready("asking")
    assert tablet.picture() == picture
    assert workers == [f"{files.url}static/js/shell/app-worker.js"]

    if path == "/":
        page.tab.reload()
    else:
        page.tab.goto("about:blank")
        page.tab.goto(link)
    tablet.ready("asking")
    assert tablet.picture() == picture


def test_the_first_download_shows_the_shelf_and_its_progress_and_is_tried_again_when_cut_off(tablet, files):
    page, cut = tablet.page, threading.Event()
    files.faults["python/web.pack"] = lambda content: content[: len(content) // 2] if cut.wait(120) else content
    page.tab.goto(tablet.url)
    expect(page.locator(".box")).to_have_count(4)
    expect(page.tab.locator("#download")).to_contain_text("Putting moonbox on this device")
    tablet.wait_until(lambda: 0.5 < page.tab.evaluate("document.querySelector('progress').value") < 1)
    cut.set()
    expect(page.tab.locator("#stop")).to_contain_text("has not arrived whole")

    files.faults.clear()
    with page.tab.expect_navigation():
        page.tab.get_by_role("button", name="Try again").click()
    page.wait_until_shown()
    expect(page.tab.locator("#download")).to_be_hidden()


@pytest.mark.parametrize("broken", ["python/pyodide.asm.wasm", "python/web.pack", "static/js/shell/app-worker.js"])
def test_a_start_that_fails_says_so_in_words(tablet, files, tmp_path, broken):
    nonsense = gzip.compress(b"<broken>") if broken.endswith(".pack") else b"<broken>"
    files.folder = release(files.folder, tmp_path, {broken: lambda content: nonsense})
    tablet.page.tab.goto(tablet.url)
    expect(tablet.page.tab.locator("#stop")).to_contain_text("can't run in this browser")
    expect(tablet.page.tab.locator("#stop small")).not_to_be_empty()
    expect(tablet.page.tab.get_by_role("button", name="Try again")).to_be_visible()
    tablet.errors.clear()


SNAPSHOTS = """async (damaged) => {
    const cache = await caches.open((await caches.keys())[0]);
    const keys = (await cache.keys()).filter((key) => key.url.includes("bridge.snapshot"));
    if (damaged) await cache.put(keys[0], new Response(new Uint8Array(4096)));
    return Promise.all(keys.map(async (key) => (await (await cache.match(key)).blob()).size));
}"""


def test_later_starts_from_the_snapshot_have_fresh_luck_and_a_damaged_one_is_made_anew(tablet):
    tab, keys = tablet.page.tab, []
    tablet.install()
    tablet.wait_until(lambda: tab.evaluate(SNAPSHOTS))
    for damaged in (False, False, True):
        tab.evaluate(SNAPSHOTS, damaged)
        tablet.page.reload()
        keys.append(tablet.api("POST", "/api/tables", {"game": UNICORN, "seats": [{}, {}]})["host_key"])
    assert len(set(keys)) == 3
    tablet.wait_until(lambda: tab.evaluate(SNAPSHOTS) > [4096])
