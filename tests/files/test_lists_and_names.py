"""Choosing and naming files by what a list, a twin, their names or their text say."""

import pytest


def names(sayso):
    return sorted(sayso.files())


@pytest.mark.parametrize(
    ("files", "moved"),
    [
        ({"kind": "jpg", "listed": "keep.txt"}, ["b.jpg"]),
        ({"kind": "jpg", "unlisted": "keep.txt"}, ["a.jpg"]),
        ({"kind": "jpg", "paired": "png"}, ["a.jpg"]),
        ({"kind": "jpg", "unpaired": "png"}, ["b.jpg"]),
        ({"kind": "md", "lacking": "signed"}, ["open.md"]),
    ],
)
def test_a_list_a_twin_or_a_missing_word_selects(sayso, files, moved):
    sayso.write({"a.jpg": "1", "A.png": "2", "b.jpg": "3", "keep.txt": "B.JPG\n", "open.md": "x", "shut.md": "Signed"})
    sayso.done({"verb": "move", "files": files, "to": "Out"})
    assert sorted(path.name for path in (sayso.folder / "Out").iterdir()) == moved


def test_a_list_that_names_none_of_the_files_does_not_select_them_all(sayso):
    sayso.write({"a.jpg": "1", "keep.txt": "milk\neggs\n"})
    with sayso.unchanged():
        sayso.run({"verb": "trash", "files": {"kind": "jpg", "unlisted": "keep.txt"}}).expect(
            "needs_information", "names none"
        )


@pytest.mark.parametrize(
    ("before", "how", "after"),
    [
        ("Tide [x81].mp3", {"drop": "square"}, "Tide.mp3"),
        ("03 - Tide 2.mp3", {"drop": "leading"}, "Tide 2.mp3"),
        ("Café über.txt", {"drop": "accents"}, "Cafe uber.txt"),
        ("a81f_Tide_2.mp3", {"upto": "_"}, "Tide_2.mp3"),
        ("Tide - live - 2.mp3", {"onward": "-"}, "Tide.mp3"),
        ("Tide LIVE 2.mp3", {"onward": "live"}, "Tide.mp3"),
        ("a81fTide.mp3", {"letters": 4}, "Tide.mp3"),
        ("Tide a81f.mp3", {"letters": 4, "at": "end"}, "Tide.mp3"),
        ("Tide.mp3", {"letters": 9}, "Tide.mp3"),
        ("map.png.png", {"drop": "doubled"}, "map.png"),
        ("Rota 2021-05-30.txt", {"drop": "date"}, "Rota.txt"),
        ("Rota 30.5.2021.txt", {"redate": "YYYY-MM-DD"}, "Rota 2021-05-30.txt"),
        ("High Tide - The Gulls.mp3", {"swap": True}, "The Gulls - High Tide.mp3"),
        ("Größe Übung.txt", {"drop": "umlauts"}, "Groesse Uebung.txt"),
        ("Lee, Kim.txt", {"swap": True}, "Kim Lee.txt"),
        ("Kim Lee.txt", {"example": "Ana Ruiz.txt", "to": "Ruiz, Ana.txt"}, "Lee, Kim.txt"),
    ],
)
def test_a_part_of_a_name_is_dropped_or_rearranged(sayso, before, how, after):
    sayso.write({before: "x"})
    sayso.done({"verb": "rename", "files": [before], **how})
    assert names(sayso) == [after]


def test_dates_that_can_be_read_in_two_ways_are_not_respelt(sayso):
    sayso.write({"Rota 03-04-2021.txt": "x", "Rota 05-06-2021.txt": "y"})
    with sayso.unchanged():
        assert sayso.run({"verb": "rename", "files": ["*"], "redate": "YYYY-MM-DD"}).status != "done"


def test_a_label_in_the_text_gives_the_name_but_never_a_path(sayso):
    sayso.write({"a.txt": "Case number: ../K-7\n", "b.txt": "Nothing here\n"})
    sayso.done({"verb": "rename", "files": ["*"], "field": "case number"}).expect("done", "b.txt")
    assert [name for name in names(sayso) if "/" in name or name == "a.txt"] == []
    assert any(name.endswith("K-7.txt") for name in names(sayso))


@pytest.mark.parametrize("table", ["File,Team\nana.txt,Red\nbo.txt,Blue\n", "file;team\r\nANA;Red\r\n\r\nbo;Blue\r\n"])
def test_a_table_gives_each_file_its_folder(sayso, table):
    sayso.write({"ana.txt": "a", "bo.txt": "b", "teams.csv": table})
    sayso.done({"verb": "organise", "using": "teams.csv", "field": "team"})
    assert names(sayso) == ["Blue/bo.txt", "Red/ana.txt", "teams.csv"]


def test_files_go_to_the_one_folder_that_they_mention(sayso):
    sayso.write({"1.txt": "About Mill Lane", "2.txt": "About Dock Row", "3.txt": "Mill Lane and Dock Row"})
    sayso.done({"verb": "organise", "among": ["Mill Lane", "Dock Row"]}).expect("done", "3.txt")
    assert names(sayso) == ["3.txt", "Dock Row/2.txt", "Mill Lane/1.txt"]


def test_the_year_can_come_from_the_name(sayso):
    sayso.write({"rent 2019-03.txt": "a", "rent May 2020.txt": "b"})
    sayso.done({"verb": "organise", "by": "{year}", "dates": "name"})
    assert names(sayso) == ["2019/rent 2019-03.txt", "2020/rent May 2020.txt"]


@pytest.mark.parametrize(
    ("present", "missing"),
    [(["gas 2020-11", "gas 2021-01"], "December 2020"), (["p08", "p09", "p11"], "p10")],
)
def test_a_gap_in_a_series_is_found(sayso, present, missing):
    sayso.write({f"{name}.txt": name for name in present})
    assert sayso.done({"verb": "find_missing"}).message.endswith(f": {missing}.")


@pytest.mark.parametrize(
    "table", ["Ref,Status\nA1,Paid\nA2,Not paid\nA3,unpaid\n", "Ref;Paid\nA1;yes\nA2;no\nA3;\n"], ids=["value", "flag"]
)
def test_what_a_table_says_of_each_file_selects(sayso, table):
    sayso.write({"bill A1.txt": "1", "bill A2.txt": "2", "bill A3.txt": "3", "bills.csv": table})
    with sayso.unchanged():
        absent = {"listed": "bills.csv", "marked": "lost"}
        sayso.run({"verb": "trash", "files": absent}).expect("needs_information", 'is marked "lost"')
    sayso.done({"verb": "move", "files": {"listed": "bills.csv", "marked": "paid"}, "to": "Out"})
    assert [path.name for path in (sayso.folder / "Out").iterdir()] == ["bill A1.txt"]


def test_a_name_can_be_made_of_several_labels(sayso):
    sayso.write({"a.txt": "Tenant: Lind\nFlat: 4B\n", "b.txt": "Tenant: Ruiz\n"})
    sayso.done({"verb": "rename", "files": ["*"], "field": ["flat", "tenant"]}).expect("done", "b.txt")
    assert names(sayso) == ["4B - Lind.txt", "b.txt"]


def test_names_can_pass_from_file_to_file(sayso):
    sayso.write({"front.jpg": "back", "back.jpg": "front", "part 2.txt": "two", "part 3.txt": "three"})
    sayso.done(
        {"verb": "rename", "files": ["*.jpg"], "exchange": True}, {"verb": "rename", "files": ["*.txt"], "shift": "up"}
    )
    assert sayso.files() == {"front.jpg": "front", "back.jpg": "back", "part 3.txt": "two", "part 4.txt": "three"}


def test_the_largest_can_be_spared(sayso):
    sayso.write({"a.txt": "1", "b.txt": "333", "c.txt": "22"})
    sayso.done({"verb": "move", "files": {"kind": "txt", "but": "largest"}, "to": "Out"})
    assert names(sayso) == ["Out/a.txt", "Out/c.txt", "b.txt"]


def test_the_duplicates_that_were_found_are_still_duplicates_in_the_next_step(sayso):
    sayso.write({"a.txt": "same", "a (1).txt": "same"})
    replies = {"Find the duplicates": "find_duplicates(all)", "trash them": "trash(them, duplicate=True)"}
    sayso.ask("Find the duplicates, then trash them", {"to": replies}).expect("done")
    assert names(sayso) == ["Trash/a (1).txt", "a.txt"]


def test_invoices_are_known_by_their_text_in_any_language(sayso):
    german = "Holz Meier\nAm Markt 2\nHamburg\nRechnung Nr. 7\nRechnungsdatum: 13.05.2024\nRechnungsbetrag: 90,00 €\n"
    sayso.write({"a.txt": "Invoice 12\nTotal: £40.00\n", "b.txt": german, "c.txt": "Shopping\nmilk\n"})
    sayso.done({"verb": "move", "files": {"named": "invoices"}, "to": "Bills"})
    assert names(sayso) == ["Bills/a.txt", "Bills/b.txt", "c.txt"]


def test_a_column_of_yes_and_no_counts_before_a_remark(sayso):
    sayso.write({"a.pdf": "a", "b.pdf": "b", "bills.csv": "File,Paid,Note\na.pdf,yes,\nb.pdf,no,paid\n"})
    sayso.done({"verb": "move", "files": {"listed": "bills.csv", "marked": "paid"}, "to": "Out"})
    assert sorted(sayso.files()) == ["Out/a.pdf", "b.pdf", "bills.csv"]


def test_shifted_numbers_keep_their_width_and_stay_above_zero(sayso):
    sayso.write({"01.txt": "a", "10.txt": "b"})
    down = {"verb": "rename", "files": ["*.txt"], "shift": "down"}
    sayso.done(down)
    assert sayso.files() == {"00.txt": "a", "09.txt": "b"}
    with sayso.unchanged():
        sayso.run(down).expect("needs_information", "below 0")


def test_a_key_is_never_taken_for_the_address_of_a_cell(sayso):
    sayso.write({"stock.csv": "Code,Count\nA1,4\nA2,5\n"})
    with sayso.unchanged():
        sayso.run({"verb": "set_value", "files": ["stock.csv"], "key": "A3", "value": "9"}).expect("needs_information")
    sayso.done({"verb": "set_cell", "files": ["stock.csv"], "cell": "B3", "value": "9"})
    assert sayso.files()["stock.csv"] == "Code,Count\nA1,4\nA2,9\n"


def test_a_range_takes_the_names_between_its_ends(sayso):
    sayso.write({f"take {number}.wav": "a" for number in (1, 2, 3, 10, 11)})
    sayso.done({"verb": "trash", "files": {"between": ["take 2", "take 10"]}})
    assert [name for name in names(sayso) if "/" not in name] == ["take 1.wav", "take 11.wav"]


def test_two_sorts_may_share_their_noun(sayso):
    sayso.write({"gas bill.pdf": "a", "water bill.pdf": "b", "phone bill.pdf": "c", "gas safety.pdf": "d"})
    sayso.done({"verb": "move", "files": {"named": "gas and water bills"}, "to": "Out"})
    assert names(sayso) == ["Out/gas bill.pdf", "Out/water bill.pdf", "gas safety.pdf", "phone bill.pdf"]


def test_a_folder_holds_a_file_only_if_it_has_the_same_bytes(sayso):
    sayso.write({"a.jpg": "a", "b.jpg": "b", "c.jpg": "c", "USB/renamed.jpg": "a", "USB/b.jpg": "other"})
    missing = sayso.done({"verb": "find_missing", "using": "USB"}).message
    assert ("a.jpg" in missing, "c.jpg" in missing) == (False, True)
    sayso.done({"verb": "trash", "files": {"listed": "USB"}})
    assert [name for name in names(sayso) if name.startswith("Trash")] == ["Trash/a.jpg"]


def test_letters_go_only_to_the_rows_that_are_marked(sayso):
    sayso.write({"club.csv": "Name,Paid\nAda,yes\nBo,no\n", "note.txt": "Dear {Name}"})
    sayso.done({"verb": "mail_merge", "using": "club.csv", "template": "note.txt", "marked": "unpaid"})
    assert names(sayso) == ["club.csv", "note - Bo.txt", "note.txt"]


def test_a_replacement_can_keep_to_one_line(sayso):
    sayso.write({"week.txt": "Piano is on Monday.\nGym is on Monday.\n"})
    sayso.done({"verb": "replace_text", "files": ["week.txt"], "old": "Monday", "new": "Friday", "near": "gym"})
    assert sayso.files() == {"week.txt": "Piano is on Monday.\nGym is on Friday.\n"}


@pytest.mark.parametrize(
    ("by", "after"),
    [
        ("Unit {digits}", ["Unit 1/Ito - u01.txt", "Unit 12/Lund - u12.txt", "price list.txt"]),
        ("{word}", ["Ito/Ito - u01.txt", "Lund/Lund - u12.txt", "price list.txt"]),
    ],
)
def test_a_part_of_the_name_gives_the_folder_and_other_names_stay(sayso, by, after):
    sayso.write({"Ito - u01.txt": "a", "Lund - u12.txt": "b", "price list.txt": "c"})
    sayso.done({"verb": "organise", "by": by})
    assert names(sayso) == after


def test_several_of_the_largest_are_spared(sayso):
    sayso.write({"a.bak": "1", "b.bak": "22", "c.bak": "333"})
    sayso.done({"verb": "trash", "files": {"kind": "bak", "but": "largest", "keep": 2}})
    assert names(sayso) == ["Trash/a.bak", "b.bak", "c.bak"]


def test_a_folder_lacks_the_files_that_are_not_in_it(sayso):
    sayso.write({"Ito/2021/permit.txt": "a", "Lund/plan.txt": "b", "Berg/buildingpermit.txt": "c"})
    ended = sayso.done({"verb": "find", "files": {"kind": "folder", "lacking": "permit"}})
    assert "Lund" in ended.message and "Ito" not in ended.message and "Berg" not in ended.message
    with sayso.unchanged():
        sayso.run({"verb": "trash", "files": {"kind": "folder", "lacking": "zzz"}})


def test_a_name_with_another_number_is_no_typo(sayso):
    sayso.write({"week 2.txt": "a"})
    with sayso.unchanged():
        sayso.run({"verb": "trash", "files": {"described": "week 1 notes"}}).expect("needs_information")


def test_the_highest_goes_by_the_numbers_in_the_names(sayso):
    sayso.write({"plan v2.txt": "longest of all", "plan v9.txt": "b", "plan v10.txt": "c", "plan.txt": "d"})
    sayso.done({"verb": "move", "files": {"named": "plan", "but": "highest"}, "to": "Old"})
    assert names(sayso) == ["Old/plan v2.txt", "Old/plan v9.txt", "plan v10.txt", "plan.txt"]


def test_two_words_may_be_one_in_some_of_the_names(sayso):
    sayso.write({"time sheet 1.pdf": "a", "timesheet 2.pdf": "b", "sheet music.pdf": "c"})
    sayso.done({"verb": "move", "files": {"named": "time sheets"}, "to": "Pay"})
    assert names(sayso) == ["Pay/time sheet 1.pdf", "Pay/timesheet 2.pdf", "sheet music.pdf"]


@pytest.mark.parametrize(
    ("files", "made"),
    [
        ({"kind": "txt"}, ["Out/A/B/b.txt", "Out/A/a.txt", "Out/top.txt"]),
        ({"kind": "txt", "inside": "A"}, ["Out/B/b.txt", "Out/a.txt"]),
    ],
)
@pytest.mark.parametrize("verb", ["move", "copy"])
def test_files_can_keep_their_subfolders(sayso, verb, files, made):
    sayso.write({"top.txt": "t", "A/a.txt": "a", "A/B/b.txt": "b", "Out/old.txt": "o"})
    sayso.done({"verb": verb, "files": files, "to": "Out", "nested": True})
    assert [name for name in names(sayso) if name.startswith("Out/")] == sorted([*made, "Out/old.txt"])


def test_the_highest_is_a_question_where_versions_and_dates_disagree(sayso):
    sayso.write({"plan v2 2024-03-01.txt": "a", "plan v3 2024-02-01.txt": "b"})
    with sayso.unchanged():
        ended = sayso.run({"verb": "trash", "files": {"named": "plan", "but": "highest"}})
    ended.expect("needs_information", "not of one series")
