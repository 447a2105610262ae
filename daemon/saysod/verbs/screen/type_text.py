from pydantic import Field, model_validator

from saysod.forms import Several
from saysod.screen.model import Intent, Typing
from saysod.verbs.screen.common import Input, Label, Typed

_MOST_FIELDS = 50


class TypeText(Input):
    """Type at the cursor, or fill in named fields of a window, each with the text in the same place of its list."""

    verb = "type_text"

    field: Several[Label] = Field(default=[], max_length=_MOST_FIELDS)
    text: Several[Typed]

    @model_validator(mode="after")
    def _pairs_up(self) -> "TypeText":
        if len(self.text) != max(len(self.field), 1) or not (self.field or self.text[0]):
            raise ValueError("give one text for each field, or one text for the cursor")
        return self

    def _intent(self) -> Intent:
        return Typing(tuple(self.text), tuple(self.field))

    examples = """
Type hello world
  type_text(text="hello world")
type "See you at noon"
  type_text(text="See you at noon")
Type this for me: thanks, that works
  type_text(text="thanks, that works")
type out Kind regards where the cursor is
  type_text(text="Kind regards")
Key in 48213
  type_text(text="48213")
Type "Dear Ms Okafor," in the Writer window
  type_text(text="Dear Ms Okafor,", window="Writer")
type good morning into the Mousepad window
  type_text(text="good morning", window="Mousepad")
In gedit, type "buy lentils"
  type_text(window="gedit", text="buy lentils")
type "ls -la" in the terminal
  type_text(text="ls -la", window="terminal")
Type Lisbon into the Destination field
  type_text(text="Lisbon", field="Destination")
enter 42 in the Quantity box
  type_text(text="42", field="Quantity")
Put tom@example.org in the Email field
  type_text(text="tom@example.org", field="Email")
type "blue kettle" in the search box
  type_text(text="blue kettle", field="search")
Write "Running late" in the Subject field
  type_text(text="Running late", field="Subject")
Set the Title field to Quarterly review
  type_text(field="Title", text="Quarterly review")
Fill in the Surname field with Nakamura
  type_text(field="Surname", text="Nakamura")
fill the Postcode box with EH1 2NG
  type_text(field="Postcode", text="EH1 2NG")
type hunter2 into the password field
  type_text(text="hunter2", field="password")
In the Booking window, enter Oslo in the From field
  type_text(window="Booking", text="Oslo", field="From")
Fill in the form: name Rosa Diaz, town Leeds
  type_text(field=["name", "town"], text=["Rosa Diaz", "Leeds"])
Fill out the form with first name Ines and last name Moreau
  type_text(field=["first name", "last name"], text=["Ines", "Moreau"])
fill in the form with Company Acme Ltd and Phone 555-0142
  type_text(field=["Company", "Phone"], text=["Acme Ltd", "555-0142"])
Complete the form on screen. Username: kofi, Team: Design
  type_text(field=["Username", "Team"], text=["kofi", "Design"])
Fill in Street with Mill Lane, City with York and Country with England
  type_text(field=["Street", "City", "Country"], text=["Mill Lane", "York", "England"])
fill in the form: name Li Wei, email li@example.com, age 34
  type_text(field=["name", "email", "age"], text=["Li Wei", "li@example.com", "34"])
In the form, set Width to 800 and Height to 600
  type_text(field=["Width", "Height"], text=["800", "600"])
Type Marta in the Name field and Porto in the City field
  type_text(field=["Name", "City"], text=["Marta", "Porto"])
enter Berlin as the origin and Prague as the destination on the form
  type_text(field=["origin", "destination"], text=["Berlin", "Prague"])
Fill in the fields: Item = stapler, Colour = red, Amount = 3
  type_text(field=["Item", "Colour", "Amount"], text=["stapler", "red", "3"])
fill the form in, the guest is Omar Haddad and the room is 12
  type_text(field=["guest", "room"], text=["Omar Haddad", "12"])
Fill in the Signup form with nickname "Red Fox" and country "New Zealand"
  type_text(window="Signup", field=["nickname", "country"], text=["Red Fox", "New Zealand"])
Fill in the form with name Eva Lund and city Malmö, then ¦click Submit
  type_text(field=["name", "city"], text=["Eva Lund", "Malmö"]); click(label="Submit")
fill out the form: title Dune, author Frank Herbert, and ¦click Add
  type_text(field=["title", "author"], text=["Dune", "Frank Herbert"]); click(label="Add")
Put Sam in the Host field and 8080 in the Port field, then ¦press the Connect button
  type_text(field=["Host", "Port"], text=["Sam", "8080"]); click(label="Connect")
Enter name Noor Aziz, phone 555-0188 and town Bath in the form and ¦click Save
  type_text(field=["name", "phone", "town"], text=["Noor Aziz", "555-0188", "Bath"]); click(label="Save")
Type Holiday into the Album field and ¦click Create
  type_text(text="Holiday", field="Album"); click(label="Create")
type "train times" in the search box and ¦press Enter
  type_text(text="train times", field="search"); press_keys(keys="Enter")
Type on my way and ¦hit enter
  type_text(text="on my way"); press_keys(keys="enter")
Tippe Guten Morgen
  type_text(text="Guten Morgen")
Füll das Formular aus: Vorname Jana, Ort Köln
  type_text(field=["Vorname", "Ort"], text=["Jana", "Köln"])
Escribe Sevilla en el campo Ciudad
  type_text(text="Sevilla", field="Ciudad")
Remplis le formulaire avec nom Girard et ville Lyon
  type_text(field=["nom", "ville"], text=["Girard", "Lyon"])
Digite bom dia
  type_text(text="bom dia")
Set the port field in server.conf to 9090
  set_value("server.conf", key="port", value="9090")
Type up a note called ideas.txt saying "paint the shed"
  write(path="ideas.txt", text="paint the shed")
"""
