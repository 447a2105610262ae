"""The window's page for the screen, and the real window as a target."""

from desktop.windows import open_window, press, row_titled, shown, texts, until, window  # noqa: F401
from harness import SAYSO
from sayso.desktop.widgets import Switch
from sayso_api.v1.policy_pb2 import PERMISSION_ALLOW, GetPolicyRequest


def test_the_page_shows_the_windows_allows_an_action_and_stops_the_screen(window, sayso, screen, tmp_path):  # noqa: F811
    def policy():
        return sayso.api.policy.GetPolicy(GetPolicyRequest(workspace=bytes(sayso.folder)))

    screen.zenity("<b>Note</b>", "--info")
    screen.terminal(tmp_path / "keys")
    page = window.open("Screen")
    assert "No input" in texts(row_titled(page, "Shell"))
    assert "No input" not in texts(row_titled(page, "<b>Note</b>"))
    shown(row_titled(page, "Click"), Switch)[0].click()
    until(lambda: any(rule.verb == "click" and rule.permission == PERMISSION_ALLOW for rule in policy().verbs))
    press(page, "Stop now")
    until(lambda: "Open windows" not in texts(page))
    sayso.run({"verb": "list_windows"}).expect("refused", "which is off")
    screen.publish(WAYLAND_DISPLAY="wayland-0")
    shown(row_titled(page, "Let Sayso use the screen"), Switch)[0].click()
    until(lambda: "This desktop is Wayland" in texts(page))


def test_the_real_window_is_known_as_saysos_own(sayso, screen):
    screen.open("Sayso", SAYSO, "window", SAYSO_HOME=str(sayso.home))
    sayso.begin({"verb": "press_keys", "keys": "enter", "window": "Sayso"}).end().expect("refused", "Sayso itself")
