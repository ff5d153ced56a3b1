from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from tests.api.chat.support import say
from tests.api.moderation.desk import PASSWORD, report
from tests.support.browser import browser  # noqa: F401
from tests.support.client import Socket, ok, refused

NAME = "<img src=x onerror=alert(1)>"
INSULT = "<script>alert(2)</script> You play like a turnip"
NOTE = "<b>Every</b> turn"
REASON = "Insults in <i>chat</i>"

expect.set_options(timeout=30_000)


def test_a_moderator_takes_a_report_through_to_a_ban(server, browser):  # noqa: F811
    server.run("createmoderator", "volunteer", input=PASSWORD, check=True)
    ada, troll = server.api.guest("Ada"), server.api.guest(NAME)
    match = troll.join(ada.create())
    report(ada, "message", say(troll, match, INSULT)["id"], note=NOTE)

    page, surprises = browser.new_page(), []
    page.on("dialog", lambda dialog: (surprises.append(dialog.message), dialog.dismiss()))
    page.on("pageerror", lambda error: surprises.append(error))
    page.on("response", lambda reply: reply.status >= 400 and surprises.append(reply.url))
    page.on("request", lambda sent: sent.url.startswith(server.url) or surprises.append(sent.url))

    page.goto(f"{server.url}/admin/")
    page.get_by_label("Username").fill("volunteer")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("row", name=NAME).get_by_role("link", name="Review").click()
    expect(page.get_by_text(NOTE)).to_be_visible()
    page.get_by_role("row", name=INSULT).get_by_label("Hide").check()
    page.get_by_label("Ban:").check()
    page.get_by_label("How long").select_option(label="A week")
    page.get_by_label("Reason").fill(REASON)

    with Socket(troll) as trolls_socket, Socket(ada) as adas_socket:
        page.get_by_role("button", name="Close the reports").click()
        expect(page.get_by_text("Banned until")).to_be_visible()
        assert adas_socket.receive("message")["message"]["removed"]
        with pytest.raises(ConnectionClosed) as closed:
            trolls_socket.receive("no frame is of this type")
    assert closed.value.rcvd.code == 4401

    problem = refused(troll.get(match["url"]), 403, "banned")
    assert ok(troll.get("me/"))["ban"] == {"reason": REASON, "until": problem["until"]}
    left = datetime.fromisoformat(problem["until"]) - datetime.now(UTC)
    assert (problem["reason"], round(left / timedelta(days=1))) == (REASON, 7)

    page.get_by_role("link", name="Audit log").click()
    entry = page.get_by_role("row", name="Message hidden").filter(has_text=REASON)
    entry.get_by_role("link", name=match["id"][:8]).click()
    expect(page.get_by_text(f"{NAME} forfeits after a ban.")).to_be_visible()
    page.get_by_role("link", name="The match begins.").click()
    expect(page.get_by_text("After event 4 of 6")).to_be_visible()
    expect(page.locator("svg.board")).to_be_visible()
    assert surprises == []
