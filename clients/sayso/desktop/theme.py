"""The light and the dark theme."""

from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from sayso.desktop import icons

# Each is (light, dark).
_COLOURS = {
    "page": ("#f7f8fa", "#191b21"),
    "sidebar": ("#eceef3", "#131419"),
    "surface": ("#ffffff", "#23262e"),
    "raised": ("#f1f3f7", "#2d313b"),
    "line": ("#dfe2e9", "#353a46"),
    "edge": ("#c3c8d4", "#4b5161"),
    "text": ("#1c2030", "#e8eaf0"),
    "muted": ("#5f677a", "#9da4b5"),
    "fill": ("#4f5bd5", "#5a66e0"),
    "accent": ("#434fc7", "#a3abff"),
    "accent_wash": ("#e1e4fb", "#2c3057"),
    "good": ("#17753f", "#6fd39a"),
    "good_wash": ("#e0f5e8", "#1d382a"),
    "warning": ("#8a5a00", "#f0bd5c"),
    "warning_wash": ("#fdf1d6", "#3b3019"),
    "bad": ("#b92d27", "#ff948d"),
    "bad_wash": ("#fde7e5", "#432325"),
}
_ROLES = {
    QPalette.ColorRole.Window: "page",
    QPalette.ColorRole.WindowText: "text",
    QPalette.ColorRole.Base: "surface",
    QPalette.ColorRole.AlternateBase: "raised",
    QPalette.ColorRole.Text: "text",
    QPalette.ColorRole.Button: "surface",
    QPalette.ColorRole.ButtonText: "text",
    QPalette.ColorRole.PlaceholderText: "muted",
    QPalette.ColorRole.Highlight: "accent_wash",
    QPalette.ColorRole.HighlightedText: "text",
    QPalette.ColorRole.ToolTipBase: "surface",
    QPalette.ColorRole.ToolTipText: "text",
}
_current = {name: light for name, (light, _) in _COLOURS.items()}


def colour(name: str) -> QColor:
    """Ask when painting, since the theme can change at any time."""
    return QColor(_current[name])


def follow_desktop(app: QApplication) -> None:
    hints = app.styleHints()
    # Some desktops name no scheme, and only hand over their palette.
    starts_dark = app.palette().window().color().lightness() < 128

    def follow(scheme: Qt.ColorScheme) -> None:
        apply(app, dark=starts_dark if scheme == Qt.ColorScheme.Unknown else scheme == Qt.ColorScheme.Dark)

    hints.colorSchemeChanged.connect(follow)
    follow(hints.colorScheme())


def apply(app: QApplication, dark: bool) -> None:
    _current.update({name: pair[dark] for name, pair in _COLOURS.items()})
    palette = QPalette(colour("surface"), colour("page"))
    for role, name in _ROLES.items():
        palette.setColor(role, colour(name))
    app.setPalette(palette)
    sheet = Template(Path(__file__).with_name("theme.qss").read_text())
    points = app.font().pointSizeF()
    sizes = {"small": f"{points * 0.9:.1f}pt", "large": f"{points * 1.2:.1f}pt", "huge": f"{points * 1.7:.1f}pt"}
    app.setStyleSheet(sheet.substitute(_current | sizes, icons=icons.FOLDER))
