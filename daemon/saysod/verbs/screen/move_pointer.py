from saysod.screen.model import Intent, Pointing
from saysod.verbs.screen.common import PointerInput


class MovePointer(PointerInput):
    """Move the mouse pointer onto something in a window, or to a point."""

    verb = "move_pointer"

    def _intent(self) -> Intent:
        return Pointing(self._target(), "hover")

    examples = """
Move the mouse to 500, 300
  move_pointer(point="500, 300")
move the pointer to 80,640
  move_pointer(point="80,640")
put the cursor at 960 540 on the screen
  move_pointer(point="960 540")
Move my mouse to position 200, 150
  move_pointer(point="200, 150")
mouse to 1024, 60 please
  move_pointer(point="1024, 60")
Place the mouse pointer at coordinates 45, 700
  move_pointer(point="45, 700")
Hover over the Help button
  move_pointer(label="Help")
hover on Details
  move_pointer(label="Details")
Point at the Export button
  move_pointer(label="Export")
Move the mouse over Zoom in
  move_pointer(label="Zoom in")
move the pointer onto the Finish button but don't click
  move_pointer(label="Finish")
Hover the mouse over Bold in Writer
  move_pointer(label="Bold", window="Writer")
rest the cursor on the Terms link
  move_pointer(label="Terms")
Show me where the Share button is with the mouse
  move_pointer(label="Share")
Move the cursor to the Options button
  move_pointer(label="Options")
mouse over Archive so I can see the tooltip
  move_pointer(label="Archive")
Beweg die Maus auf 400, 250
  move_pointer(point="400, 250")
Mueve el ratón sobre Ayuda
  move_pointer(label="Ayuda")
Place la souris sur Fermer
  move_pointer(label="Fermer")
"""
