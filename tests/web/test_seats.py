"""`houserule web --seats`: a game master and two phones, all on loopback."""

import http.client
import random
import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

SEATS = "--seats", "--address", "127.0.0.1"
PHONE = {"size": (390, 844), "has_touch": True, "ready": "#game"}
FIGHT = """with: [srd-encounters]
cast:
  mara: {from: fighter-3, name: Mara, max_hp: 200}
  zoe: {from: rogue-3, name: Zoe, max_hp: 200}
  orc: {from: orc, name: Orc, count: 2, max_hp: 13, ac: 11}
"""
DUO = "cast: {ann: {from: fighter}, bo: {from: cleric}, ogre: {from: bandit, max_hp: 9000}}"


def begin(server, rules, cast, dice="players"):
    """Each seat as a server of its own, which calls with that seat's token."""
    draft = {"rules": rules, "unsaved": {}}
    server.call("table/begin", draft=draft, cast={"text": cast}, journal="game.jsonl", dice=dice)
    return {
        e["id"]: replace(server, address=e["link"]) for e in server.call("seats/links")["seats"]
    }


@pytest.fixture(scope="module")
def module_server(serving, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("seats"), *SEATS) as server:
        yield server


def attack(seat, **more):
    return seat.call("table/send", name="attack", filled={"target": "ogre"}, **more)


def test_a_seats_token_reaches_its_page_and_its_moves_and_nothing_else(server):
    ann = begin(server, "srd-5e", DUO)["ann"]
    page = ann.request(f"/?token={ann.token}")
    assert ("seat.js" in page.text, server.token in page.text) == (True, False)
    assert (ann.call("table/view")["seat"], attack(ann)["refusal"]) == ("ann", None)
    for route in "files/look", "table/card", "table/step", "table/why", "seats/links":
        assert ann.request(f"/{ann.token}/api/{route}", body="{}").status == 403
    assert ann.request(f"/{ann.token}/codemirror/index.js").status == 404
    assert ann.request(f"/{ann.token}/api/table/answer", body=" " * 70_000).status == 413
    assert ann.request(f"/?token={ann.token}", {"Host": "elsewhere.test"}).status == 403


def test_a_new_code_or_a_new_game_ends_the_old_token(server):
    seats = begin(server, "srd-5e", DUO)
    assert list(seats) == ["ann", "bo", ""]
    [code, *_] = (each["code"] for each in server.call("seats/renew", id="ann")["seats"])
    assert code.startswith("data:image/svg+xml")
    assert [e.request(f"/?token={e.token}").status for e in seats.values()] == [403, 200, 200]
    server.call(
        "table/begin",
        draft={"rules": "srd-5e", "unsaved": {}},
        cast={"text": DUO},
        journal="next",
        dice="roll",
    )
    assert seats["bo"].call("table/view")["game"] is None


def test_two_who_act_at_once_both_count_and_a_move_sent_twice_counts_once(server):
    seats = [*begin(server, "srd-5e", DUO, "roll").values()][:2]
    seen = [each.call("table/view")["seen"] for each in seats]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda seat, seen: attack(seat, seen=seen), seats * 2, seen * 2))
    assert sum(each["refusal"] is None for each in replies) == 2
    headings = [lines[0]["text"][:6] for lines in server.call("table/view")["game"]["episodes"][3:]]
    assert sorted(headings) == ["ann at", "bo att"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


def test_without_the_flag_there_are_no_seats_and_the_window_has_a_token_of_its_own(
    serving, tmp_path
):
    with serving(tmp_path) as server:
        server.call(
            "table/begin",
            draft={"rules": "srd-5e", "unsaved": {}},
            cast={"text": DUO},
            journal="",
            dice="roll",
        )
        links = server.call("seats/links")
        window = replace(server, address=links["window"])
        assert (links["seats"], window.token == server.token) == (None, False)
        assert "cannot act" in attack(window)["refusal"]["message"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second loopback address")
def test_the_game_masters_token_does_not_count_at_the_seats_address(serving, tmp_path):
    with serving(tmp_path, "--seats", "--address", "127.0.0.2") as server:

        def status(token, host):
            with closing(http.client.HTTPConnection("127.0.0.2", server.port)) as connection:
                connection.request(
                    "GET", f"/?token={token}", headers={"Host": f"{host}:{server.port}"}
                )
                return connection.getresponse().status

        ann = begin(server, "srd-5e", DUO)["ann"]
        assert ann.address.startswith(f"http://127.0.0.2:{server.port}/")
        assert status(ann.token, "127.0.0.2") == 200
        assert [status(server.token, each) for each in ("127.0.0.2", "127.0.0.1")] == [403, 403]


@pytest.mark.parametrize(
    ("adapters", "address"),
    [
        ({"lo": "127.0.0.1", "docker0": "192.168.9.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "172.20.0.4", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"lo": "127.0.0.1", "eth0": "203.0.113.5", "eth1": ("fe80::1", 0, 2)}, None),
    ],
)
def test_the_address_is_read_from_the_adapters_and_is_never_a_public_one(
    serving, monkeypatch, adapters, address
):
    from houserule.web.server.addresses import home_address

    found = [
        SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in adapters.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    assert home_address() == address


def rest(tab):
    tab.expect(tab("#table")).not_to_have_attribute("aria-busy", "true")


def join(browse, master, name):
    """The phone opens the link that the game master's page shows with that player's code."""
    master.press("Game menu")
    master.press("Seats")
    invitation = master(".invitation", has_text=name)
    invitation.locator("summary").click()
    code = invitation.get_by_role("img")
    master.expect(code).to_be_visible()
    link = invitation.get_by_role("link").inner_text()
    import segno

    assert code.get_attribute("src") == segno.make_qr(link).svg_data_uri(light="#fff")
    master.press("Done")
    return browse(link, **PHONE)


def answer(tab, rng):
    prompt = tab("#prompt")
    keys = prompt.locator(".keys button:enabled")
    if prompt.locator(".options").count():
        prompt.locator(".options button").first.click()
    elif keys.count() == 20:
        keys.nth(rng.randrange(11, 19)).click()
    else:
        tab.press("Roll for me")
    rest(tab)


@pytest.mark.parametrize(
    ("rules", "own_moment"), [("giving-quarter", "Injury"), ("oh-injury", "You can kill")]
)
def test_a_fight_is_played_by_a_game_master_and_two_phones(
    server, browse, expect, rules, own_moment
):
    begin(server, rules, FIGHT)
    master, rng = browse(server.address), random.Random(1)
    master.show("Table")
    phones = {name.lower(): join(browse, master, name) for name in ("Mara", "Zoe")}
    master.press("Start the fight")
    # Mara gives a total, and the game master rolls for Zoe.
    phones["mara"].press("Give a total")
    phones["mara"]("#prompt input").fill("20")
    expect(phones["zoe"]("#dock")).to_contain_text("Waiting for Mara.")
    phones["mara"].press("OK")
    expect(master("#prompt .who")).to_have_text("Zoe")
    master.press("Roll for me")
    master.page.get_by_label("Play all monsters").check()
    rest(master)
    asked = set()
    for _ in range(200):
        game = server.call("table/view")["game"]
        if prompt := game["prompt"]:
            tab = phones.get(prompt["to"], master)
            expect(tab("#prompt h2")).to_have_text(re.compile(re.escape(prompt["text"]), re.I))
            for other in {*phones} - {prompt["to"]}:
                expect(phones[other]("#prompt")).to_have_count(0)
            if tab is not master:
                asked.add(prompt["text"])
            answer(tab, rng)
        elif game["screen"]["over"]:
            break
        else:
            tab = phones[next(each["id"] for each in game["cards"] if each["acting"])]
            expect(tab("#standing")).to_have_text(game["standing"])
            expect(tab("#doing .passing")).to_be_in_viewport()
            weapon = tab("#doing").get_by_role("button", name=re.compile("^(Longsword|Rapier)$"))
            if weapon.count():
                weapon.click()
                tab(".card.target .tap").first.click()
            else:
                tab.press("End my turn")
            rest(tab)
    assert any(own_moment.lower() in each.lower() for each in asked), asked
    expect(master("#transcript")).to_contain_text("against AC 11")
    for name, tab in phones.items():
        expect(tab("#standing")).to_have_text("The fight is won: heroes.")
        expect(tab(".card").first).to_contain_text(re.compile(f"{name}.*/ 200 hp", re.I))
        assert not re.search(r"AC 11|/ 13|Orc \d is down to", tab("#game").inner_text())
        assert tab.page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_phone_has_a_menu_of_slots_and_no_refusal_from_an_earlier_question(
    server, browse, expect
):
    wizard = "{from: wizard-5, spell_slots: [0, 1, 1]}"
    cast = f"with: [srd-encounters]\ncast: {{ann: {wizard}, ogre: {{from: ogre}}}}"
    phone = browse(begin(server, "srd-5e", cast)["ann"].address, **PHONE)
    phone.press("Burning hands")
    expect(phone("#doing select option")).to_have_text(["2", "3"])
    phone(".card.target .tap").click()
    phone.press("Burning hands")
    expect(phone("#prompt h2")).to_contain_text("4d6")
    phone("#prompt input").fill("9")
    phone.press("OK")
    expect(phone("#refusal")).to_contain_text("cannot show 9")
    server.call("table/step", to="undo")
    expect(phone("#refusal")).to_be_empty()
    phone.press("Burning hands")
    phone("#doing select").select_option("3")
    phone(".card.target .tap").click()
    phone.press("Burning hands")
    expect(phone("#prompt h2")).to_contain_text("5d6")


def test_a_move_made_while_another_player_is_asked_follows_by_itself(server, browse, expect):
    seats = begin(server, "srd-5e", DUO)
    phone = browse(seats["bo"].address, **PHONE)
    phone.press("Mace")

    def let_ann_in_first(route):
        attack(seats["ann"])
        route.continue_()

    phone.page.route("**/table/send", let_ann_in_first, times=1)
    phone(".card.target .tap").click()
    expect(phone("#dock")).to_contain_text("Waiting for ann.Your move will follow.")
    seats["ann"].call("table/roll", text="1")
    expect(phone("#prompt h2")).to_contain_text("To hit")


def test_initiative_is_given_while_another_player_is_still_asked(server, browse, expect):
    seats = begin(server, "srd-5e", FIGHT)
    phone = browse(seats["zoe"].address, **PHONE)
    server.call("table/send", name="next_turn", filled={})
    phone.press("Give a total")
    phone("#early input").fill("17")
    phone.press("OK")
    expect(phone("#dock")).to_contain_text("Your initiative, 17, will follow.")
    seats["mara"].call("table/roll", text="1")
    expect(phone("#transcript")).to_contain_text("Zoe has initiative 17.")


def test_a_sleeping_phone_and_a_restart_lose_nothing(serving, browse, expect, tmp_path):
    port = free_port()
    with serving(tmp_path, *SEATS, "--port", port) as first:
        phone = browse(begin(first, "oh-injury", DUO)["ann"].address, **PHONE)
        phone.page.context.set_offline(True)
        first.call("table/send", name="attack", filled={"attacker": "ann", "target": "ogre"})
        phone.page.context.set_offline(False)
        phone("#prompt input").fill("15")
    phone.press("OK")
    expect(phone("#alarm")).to_contain_text("cannot be reached")
    expect(phone("#prompt input")).to_have_value("15")
    with serving(tmp_path, *SEATS, "--port", port) as second:
        expect(phone("#alarm")).to_have_count(0)
        phone.press("OK")
        expect(phone("#transcript")).to_contain_text("20: a hit.")
        phone.page.close()
        master = browse(second.address, ready="#prompt")
        expect(master("#rules")).to_have_value("oh-injury")
        master.page.close()
