"""Starts Qt."""

import os
import signal
import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from sayso.desktop import icons, theme
from sayso.errors import ClientError


def start(dark: bool | None = None) -> QApplication:
    """With `dark` unset, the theme follows the desktop's."""
    if not any(os.getenv(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")):
        raise ClientError("There is no display, so Sayso cannot show anything. In a terminal, use `sayso approvals`.")
    # Screen control knows Sayso's own windows by these names, and sends them no input.
    QApplication.setApplicationName("Sayso")
    QApplication.setDesktopFileName("sayso")
    qInstallMessageHandler(_leave_if_fatal)
    app = QApplication(["sayso", "-name", "sayso"])
    qInstallMessageHandler(None)
    app.setWindowIcon(icons.logo())
    app.setStyle("Fusion")
    if dark is None:
        theme.follow_desktop(app)
    else:
        theme.apply(app, dark)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would wait for Qt's loop to end.
    return app


def _leave_if_fatal(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
    """Qt aborts, with a core dump, when it cannot reach the display."""
    if kind == QtMsgType.QtFatalMsg:
        print("The display could not be opened, so Sayso cannot show anything.", file=sys.stderr, flush=True)
        os._exit(1)
    print(message, file=sys.stderr)
