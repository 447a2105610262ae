"""A Qt form with the controls that the installed applications lack. It prints each button that is pressed."""

import sys

from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QFormLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QWidget,
)

name, title = sys.argv[1:]
QApplication.setApplicationName(name)
application = QApplication([name, "-name", name])
window = QWidget(windowTitle=title)
form = QFormLayout(window)
form.addRow("Name", QLineEdit())
form.addRow("Postcode", QLineEdit(maxLength=4))
form.addRow("Code word", QLineEdit("swordfish", echoMode=QLineEdit.EchoMode.Password))
form.addRow("Notes", QPlainTextEdit(tabChangesFocus=True))
form.addRow(QCheckBox("Gift wrap"))
form.addRow(status := QLabel("Ready"))
for label in ("Pay now", "Add item", "Add note", "Finish"):
    button = QPushButton(label, autoDefault=True, enabled=label != "Finish")
    button.clicked.connect(lambda _, label=label: print(label, flush=True))
    button.clicked.connect(lambda: status.setText("Thanks"))
    form.addRow(button)
window.show()
application.exec()
