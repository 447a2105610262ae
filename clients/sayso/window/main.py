"""Opens the window, or brings forward the one that is open."""

from PySide6.QtCore import Qt
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from sayso.desktop import application
from sayso.desktop.link import Link
from sayso.desktop.watch import WINDOW
from sayso.window.shell import Shell
from sayso_api.locations import Locations


def run(dark: bool | None, folder: bytes) -> int:
    app = application.start(dark)
    locations = Locations.from_environment()
    locations.runtime.mkdir(mode=0o700, parents=True, exist_ok=True)
    bell = str(locations.runtime / "window.sock")
    caller = QLocalSocket()
    caller.connectToServer(bell)
    if caller.waitForConnected():
        caller.write(folder)
        caller.waitForBytesWritten()
        return 0
    shell = Shell(Link(locations, WINDOW), folder)
    server = QLocalServer(shell)
    QLocalServer.removeServer(bell)
    server.listen(bell)

    def come_forward() -> None:
        call = server.nextPendingConnection()
        call.readyRead.connect(lambda: shell.use_folder(bytes(call.readAll().data())))
        call.disconnected.connect(call.deleteLater)
        shell.setWindowState(shell.windowState() & ~Qt.WindowState.WindowMinimized)
        shell.raise_()
        shell.activateWindow()

    server.newConnection.connect(come_forward)
    shell.start_daemon()
    shell.show()
    return app.exec()
