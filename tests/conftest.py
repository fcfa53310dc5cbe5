"""The real browser, for any test that asks for `browser` or `devices`, and what the run says when there is none."""

import os

import pytest

from tests.browser.chromium import FLAGS, HOW_TO_GET_ONE, find_browser

NO_BROWSER = "No Chromium or Chrome was found."

pytest.register_assert_rewrite("tests.browser.driver")


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    path = find_browser(playwright.chromium.executable_path)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{NO_BROWSER} {HOW_TO_GET_ONE}")
    launched = playwright.chromium.launch(executable_path=path, args=FLAGS)
    yield launched
    launched.close()


def pytest_terminal_summary(terminalreporter):
    left_out = [report for report in terminalreporter.stats.get("skipped", []) if NO_BROWSER in str(report.longrepr)]
    if left_out:
        terminalreporter.write_line(f"{NO_BROWSER} {len(left_out)} browser tests were left out.", yellow=True)
        terminalreporter.write_line(HOW_TO_GET_ONE, yellow=True)
