import pytest
import zxingcpp
from PIL import Image, ImageOps

from driver import write

WIFI = {"verb": "wifi_qr", "to": "a.png"}
CONTACT = {"verb": "contact_qr", "to": "a.png"}


def scan(picture):
    (code,) = zxingcpp.read_barcodes(picture.convert("L"), text_mode=zxingcpp.TextMode.Plain)
    return code.text


def saved(sayso, name="a.png"):
    return scan(Image.open(sayso.folder / name))


def on_a_dark_terminal(output):
    lines = [line for line in output.splitlines() if line and set(line) <= set("█▀▄ ")]
    screen = Image.new("L", (len(lines[0]) + 8, 2 * len(lines) + 8))
    for row, line in enumerate(lines):
        for column, block in enumerate(line):
            for half, lit in enumerate(("█▀", "█▄")):
                screen.putpixel((column + 4, 2 * row + half + 4), 255 * (block in lit))
    return screen.resize((screen.width * 6, screen.height * 6), Image.Resampling.NEAREST)


def test_a_code_scans_from_its_file_and_from_dark_and_light_terminals(sayso):
    link = "https://example.org/menu?table=4&x=1"
    screen = on_a_dark_terminal(sayso.apply({"verb": "qr_code", "text": link}).stdout)
    assert saved(sayso, "QR example.org menu table 4 x.png") == scan(screen) == scan(ImageOps.invert(screen)) == link


@pytest.mark.parametrize("text", ["007", "Feliz cumpleaños", "東京", "two\nlines 🎉", "x" * 2331])
def test_any_text_comes_back_unchanged(sayso, text):
    sayso.done({"verb": "qr_code", "text": text, "to": "a"})
    assert saved(sayso) == text


def test_too_much_text_is_refused(sayso):
    with sayso.unchanged():
        sayso.run({"verb": "qr_code", "text": "x" * 2332}).expect("failed", "2,331")


def test_wifi_values_are_escaped_and_an_open_network_has_no_password(sayso):
    sayso.done(WIFI | {"network": 'Café;"1"', "password": r"a\b:c,d;H:true"})
    assert saved(sayso) == r"WIFI:T:WPA;S:Café\;\"1\";P:a\\b\:c\,d\;H\:true;;"
    sayso.done(WIFI | {"network": "Lobby", "password": "", "to": "open.png"})
    assert (saved(sayso, "open.png"), sayso.prompts()) == ("WIFI:T:nopass;S:Lobby;;", [])


def test_a_contact_cannot_gain_fields(sayso):
    sayso.done(CONTACT | {"name": "Zoë Ash;Oak", "phone": "+1 555-0100\nURL:x", "email": "z@example.org"})
    assert saved(sayso).split("\r\n") == [
        "BEGIN:VCARD",
        "VERSION:3.0",
        r"N:Ash\;Oak;Zoë;;;",
        r"FN:Zoë Ash\;Oak",
        r"TEL:+1 555-0100\nURL:x",
        "EMAIL:z@example.org",
        "END:VCARD",
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("router.txt", "SSID = Fern Lodge\r\nPSK = moss&stone4\r\nAdmin password: rootroot1"),
        ("house/guide.pdf", "Welcome!\n\nThe wifi is called Fern Lodge and the password is moss&stone4. Enjoy."),
        ("info.docx", "| Wi-Fi | Fern Lodge |\n|-|-|\n| Password | moss&stone4 |"),
        ("networks.csv", "SSID,Password,Floor\nFern Lodge,moss&stone4,1"),
        ("Zettel.md", "**WLAN-Name:** Fern Lodge\n\n**Passwort:**\n\nmoss&stone4"),
        ("note.txt", 'For wifi, connect to "Fern Lodge" (password "moss&stone4").'),
    ],
)
def test_missing_wifi_details_are_looked_up_and_cited(sayso, name, text):
    sayso.done(write(name, text), write("bank.txt", "Name: Savings\nPassword: not-for-guests"))
    sayso.will_say("Network: Fern Lodge\nPassword: moss&stone4")
    sayso.done(WIFI).expect("done", f"as found in {name}")
    assert saved(sayso) == "WIFI:T:WPA;S:Fern Lodge;P:moss&stone4;;"
    (prompt,) = sayso.prompts()
    assert "not-for-guests" not in str(prompt) and "rootroot1" not in prompt["grammar"]


def test_wifi_details_are_asked_for_and_never_invented(sayso):
    sayso.will_say("Network: Home\nPassword: password123")
    sayso.run(WIFI).expect("needs_information", "name and password")
    sayso.write({"wifi.txt": "Network: Barn\nPassword: straw1234", "private/wifi.txt": "SSID: Home\nKey: password123"})
    sayso.rule("private", "blocked")
    with sayso.unchanged():
        sayso.run(WIFI).expect("needs_information")
        sayso.will_say("Network: Lobby\nPassword: straw1234")
        sayso.run(WIFI | {"network": "Lobby"}).expect("needs_information", 'password of "Lobby"')


def test_nothing_is_looked_up_where_reading_is_denied(sayso):
    sayso.write({"wifi.txt": "Network: Barn\nPassword: straw1234"})
    sayso.will_say("Network: Barn\nPassword: straw1234")
    sayso.permit("read", "deny")
    sayso.run(WIFI).expect("needs_information")
    assert sayso.prompts() == []


def test_a_contact_is_looked_up_in_its_own_row_or_asked_for(sayso):
    sayso.write({"people.csv": "Name,Born,Phone\nIvo Marsh,1990-01-02,555-0101\nUna Reed,,555-0102\nKit Low,,"})
    sayso.will_say("Phone: 555-0102\nEmail: none")
    for name in ("Ivo Marsh", "Kit Low", "Nobody"):
        sayso.run(CONTACT | {"name": name}).expect("needs_information", name)
    sayso.done(CONTACT | {"name": "Una Reed"}).expect("done", "people.csv")
    assert "TEL:555-0102\r\nEND" in saved(sayso)


def test_of_several_networks_only_one_that_the_request_points_to_is_taken(sayso):
    sayso.write({"it.txt": "Staff\nSSID: Forge\nKey: anvil-991\n\nGuest\nSSID: Porch\nKey: doormat-17"})
    sayso.will_say("Network: Forge\nPassword: anvil-991")
    sayso.run(WIFI | {"request": "a wifi code"}).expect("needs_information", '"Forge" in it.txt or "Porch"')
    sayso.run(WIFI | {"request": "a wifi code for our guests"}).expect("needs_information")
    sayso.will_say("Network: Porch\nPassword: doormat-17")
    sayso.done(WIFI | {"request": "a wifi code for our guests"}, WIFI | {"network": "porch", "to": "b.png"})
    assert saved(sayso) == saved(sayso, "b.png") == "WIFI:T:WPA;S:Porch;P:doormat-17;;"


def test_directions_are_no_password_and_the_next_person_is_no_contact(sayso):
    sayso.write({"a.txt": "Wifi: Barn\nPassword: on the router\n\nRing Una Reed today\nIvo Marsh 555-0101"})
    sayso.run(WIFI).expect("needs_information")
    sayso.run(CONTACT | {"name": "Una Reed"}).expect("needs_information")
    assert sayso.prompts() == []


@pytest.mark.real_model
def test_the_model_tells_where_a_value_ends(real_daemon):
    real_daemon.write({"stay.txt": "Our wifi is Old Porch and the password is doormat-17 all week."})
    real_daemon.apply(WIFI)
    assert saved(real_daemon) == "WIFI:T:WPA;S:Old Porch;P:doormat-17;;"
