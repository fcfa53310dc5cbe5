"""What the server makes of requests that a proxy has passed on. `tests/deploy` has real proxies."""

import ipaddress
import re
from html import unescape

import pytest
from starlette.requests import HTTPConnection

from moonbox.hosts.server.clients import client_of, is_from_this_machine
from moonbox.hosts.server.network import Network
from moonbox.hosts.server.settings import PublicUrl
from moonbox.tables.limits import Limits
from moonbox.web.pages.assets import folders
from moonbox.web.qr import qr_picture
from tests.hosts.server.in_process import LOCAL, PAGE, running
from tests.paths import SAMPLES
from tests.web.client import MOON, UNICORN, Table, accepted, bearer, refusal

URL = "https://example.org/games"  # The app has paths of its own that begin alike.
HOST, HTTPS, FOR = {"Host": "example.org"}, {"X-Forwarded-Proto": "https"}, {"X-Forwarded-For": "192.0.2.1"}


@pytest.fixture(scope="module")
def browsers(tmp_path_factory):
    with running(tmp_path_factory.mktemp("public"), URL) as browsers:
        yield browsers


def test_every_address_on_every_page_is_under_the_path_and_leads_somewhere(browsers):
    host = browsers()
    host.lay(seats=[{"name": ' href="/me'}, {}])
    accepted(host.post("/api/campaigns", json={"seats": [{}, {}]}))
    accepted(host.post("/api/dealer", json={"adventure": 1}))
    waiting, seen = [URL], set()
    while waiting:
        address = unescape(waiting.pop())
        assert address.startswith(URL)
        if address.partition("?")[0] not in seen:  # The calendar has no end.
            seen.add(address.partition("?")[0])
            answer = host.get(address, headers=PAGE)
            assert answer.status_code == 200 or address == f"{URL}/licences.txt", address  # The offline app's own.
            if "html" in answer.headers["content-type"]:
                waiting += re.findall(r' (?:href|src|action)="([^#"][^"]*)"', answer.text)
    assert {f"{URL}/games/{MOON}", f"{URL}/dealer/table", f"{URL}/shelf/share"} < seen
    assert " href=&#34;/me" in host.get("/").text


def test_no_style_or_script_loads_a_file_by_its_path_from_the_top():
    files = [file for folder in folders() for file in folder.rglob("*") if file.suffix in (".css", ".js")]
    from_the_top = re.compile(r"""(url\(|import\(?|from|\.src =|src:|(?<!host)\.register\(|Worker\() ?["'`]?/\w""")
    assert files
    assert [file.name for file in files if from_the_top.search(file.read_text("utf-8"))] == []


def test_redirects_invitations_and_the_apis_description_have_the_public_address(browsers):
    host = browsers()
    assert host.get("/dealer/table").headers["location"] == f"{URL}/dealer"
    assert host.get("/credits/?a=b").headers["location"] == f"{URL}/credits?a=b"
    assert accepted(host.get("/api/openapi.json"))["servers"] == [{"url": "/games"}]
    table = host.lay()
    invitation = accepted(host.get(f"{table.path}/invitation"))
    assert invitation["link"] == f"{URL}/tables/{table.id}#{table.invitation_key}"
    assert (invitation["lan"], invitation["qr"]) == (True, qr_picture(invitation["link"]))


def test_this_machine_still_reaches_it_directly(browsers):
    local = browsers(direct=True)
    shelf = local.get("/", follow_redirects=True)
    assert shelf.url == f"{LOCAL}/games/"
    assert f'href="{LOCAL}/games/credits"' in shelf.text
    assert "Secure" not in shelf.headers["set-cookie"]
    for path in ("/healthz", "/games/healthz"):
        answer = local.get(path, headers={"Host": "container:8400"})
        assert (answer.status_code, answer.text, answer.cookies) == (200, "ok", {})


def test_cookies_are_secure_and_each_moonbox_of_a_host_keeps_to_its_own(browsers, tmp_path):
    with running(tmp_path, "https://example.org") as at_the_top:
        top, below = at_the_top(), browsers()
        assert re.fullmatch(r"moonbox=\w+; Path=/; .*HttpOnly.*Secure", top.get("/").headers["set-cookie"])
        below.cookies = top.cookies
        assert re.fullmatch(r"moonbox\.games=\w+; Path=/games; .*Secure", below.get("/").headers["set-cookie"])
        assert below.cookies["moonbox.games"] != top.cookies["moonbox"]
    assert '<html lang="fr"' in below.get("/", headers={"Cookie": "language=fr; language=de"}).text


def test_only_the_public_addresss_own_pages_may_use_it(browsers):
    host = browsers()
    accepted(host.get("/api/shelf", headers={"Origin": "https://example.org"}))
    for origin in ("http://example.org", "https://example.org:444", "https://elsewhere.invalid"):
        assert refusal(host.get("/api/shelf", headers={"Origin": origin})) == (403, "foreign_origin")


@pytest.mark.parametrize(
    ("url", "path", "headers", "mend"),
    [
        (URL, "/", HOST | HTTPS | FOR, "takes /games off"),
        (URL, "/games/", HTTPS | FOR, "pass the header Host on"),
        (URL, "/games/", {"Host": "moonbox:8400"} | HTTPS, "pass the header Host on"),
        (URL, "/games/", {"Origin": "https://example.org"}, "pass the header Host on"),
        (URL, "/games/", HOST | FOR, "set the header X-Forwarded-Proto"),
        ("http://example.org", "/", HOST | HTTPS, "must begin as the real address does"),
        (None, "/", HOST | HTTPS | FOR, "Start it with --public-url"),
        (None, "/", FOR, "Start it with --public-url"),
        (None, "/", HOST, "with --public-url if it is behind a proxy"),
    ],
)
def test_a_wrong_proxy_gets_a_page_and_one_line_in_the_log(tmp_path, caplog, url, path, headers, mend):
    with running(tmp_path, url) as browsers:
        for _ in range(2):
            answer = browsers(direct=True).get(path, headers=headers | PAGE)
            assert answer.is_client_error
            assert mend in answer.text.partition("<main>")[2]
    assert [mend in line for line in caplog.messages] == [True]


def test_a_proxy_for_a_name_that_is_allowed_needs_no_public_address(tmp_path):
    with running(tmp_path, names=("example.org",)) as browsers:
        headers = HOST | HTTPS | FOR | PAGE | {"Origin": "https://example.org"}
        assert browsers().get("/", headers=headers).status_code == 200


def arriving(peer, version="1.1", **headers):
    lines = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    return HTTPConnection({"type": "http", "http_version": version, "client": (peer, 1), "headers": lines})


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("127.0.0.1", "192.0.2.1", "192.0.2.1"),
        ("::ffff:10.0.0.9", "203.0.113.5, 192.0.2.1", "192.0.2.1"),
        ("::1", "2001:db8::1:2:3:4", "2001:db8::/64"),
        ("127.0.0.1", "unknown", "127.0.0.1"),
        ("10.0.1.9", "192.0.2.1", "10.0.1.9"),
    ],
)
def test_only_a_trusted_proxy_can_name_the_client(peer, forwarded, client):
    network = Network(1, public_url=PublicUrl.parse(URL), proxies=(ipaddress.ip_network("10.0.0.0/24"),))
    assert client_of(arriving(peer, x_forwarded_for=forwarded), network) == client
    assert client_of(arriving("127.0.0.1", x_forwarded_for=forwarded), Network(1)) == "127.0.0.1"


def test_nothing_that_comes_through_a_proxy_is_from_this_machine():
    assert all(is_from_this_machine(arriving(peer)) for peer in ("127.0.0.1", "::1", "::ffff:127.0.0.1"))
    others = [arriving("192.0.2.1"), arriving("127.0.0.1", x_forwarded_for="127.0.0.1"), arriving("127.0.0.1", "1.0")]
    assert not any(map(is_from_this_machine, others))


def test_each_client_behind_the_proxy_has_a_rate_of_its_own(tmp_path, caplog):
    def is_slowed(browser_for):
        return any(browser_for(number).get("/api/nothing").status_code == 429 for number in range(60))

    with running(tmp_path, URL, limits=Limits(rate=1)) as browsers:
        assert not is_slowed(lambda number: browsers(f"192.0.2.{number}"))
        assert is_slowed(lambda number: browsers("127.0.0.1"))
        assert not is_slowed(lambda number: browsers(direct=True))
        assert caplog.messages == []
        assert is_slowed(lambda number: browsers(f"192.0.2.{number}", peer="198.51.100.1"))
    assert ["If 198.51.100.1 is your proxy, name it with --trusted-proxy" in line for line in caplog.messages] == [True]


def test_answers_are_compressed_unless_they_hold_a_key(browsers):
    host = browsers()
    created = host.post("/api/records", content=(SAMPLES / "record-1-moon.json").read_bytes())
    table = Table(host, accepted(created))
    campaign = accepted(host.post("/api/campaigns", json={"seats": [{}, {}]}))
    values = {"table_id": table.id, "campaign_id": campaign["id"], "game": UNICORN, "step": 1}
    routes = accepted(host.get("/api/openapi.json"))["paths"]
    paths = [re.sub(r"{(\w+)}", lambda gap: str(values.get(gap[1])), path) for path in routes if "get" in routes[path]]
    paths += ["/", f"/tables/{table.id}", f"/campaigns/{campaign['id']}", "/static/css/base.css"]
    answers = {path: host.get(path, headers=bearer(table.keys[0])) for path in paths if not path.endswith("/review")}
    with_key = {path for path, answer in answers.items() if re.search(r"\b[0-9a-f]{32}\b", answer.text)}
    compressed = {path for path, answer in answers.items() if answer.headers.get("content-encoding") == "gzip"}
    assert {"/", "/static/css/base.css", "/api/archive", f"{table.path}/replay/1"} < compressed
    assert with_key == {f"{table.path}/invitation"}
    assert not with_key & compressed
    assert "content-encoding" not in host.post(f"{table.path}/seats/0/key").headers
