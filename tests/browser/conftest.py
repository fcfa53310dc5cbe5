"""One server for all browser tests. Each device has its own keyring, so no test sees another's games."""

import pytest

from tests.browser.driver import TABLET, Device
from tests.server.process import Server


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site") / "data") as server:
        yield server


@pytest.fixture
def devices(browser, site):
    """Opens a `Device` for each call. An error in any of their consoles, or in the server's log, fails the test."""
    opened = []
    logged = len(site.log())

    def open_device(size=TABLET, **options):
        opened.append(Device(browser, site.url, size, **options))
        return opened[-1]

    yield open_device
    for device in opened:
        device.close()
    if site.process is None:
        site.start()
    assert [error for device in opened for error in device.errors] == []
    assert "Traceback" not in site.log()[logged:]
