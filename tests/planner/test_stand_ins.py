"""The model plans without seeing the folder, so its words are read in the light of what is there."""

import os

import openpyxl
import pytest

from saysod.passages.words import respelt


def test_what_is_left_out_shows_which_series_is_meant(sayso):
    sayso.write({"for Ito.txt": "a", "for Lund.txt": "b", "for bank.txt": "c", "todo.txt": "d"})
    ended = sayso.ask("Move the cards except the bank one to Post", 'move(named="cards", skip="bank", to="Post")')
    ended.expect("done", "called like for bank.txt")
    assert sorted(sayso.files()) == ["Post/for Ito.txt", "Post/for Lund.txt", "for bank.txt", "todo.txt"]


def test_nothing_is_trashed_for_being_in_a_series(sayso):
    sayso.write({"for Ito.txt": "a", "for Lund.txt": "b", "for bank.txt": "c"})
    with sayso.unchanged():
        ended = sayso.ask("Trash the cards except the bank one", 'trash(named="cards", skip="bank")')
    ended.expect("needs_information", "cards")


def test_one_word_of_a_name_is_enough_where_the_text_has_to_fit_too(sayso):
    sayso.write({"walk 1.txt": "at noon", "walk 2.txt": "at noon", "lunch.txt": "at noon"})
    reply = 'replace_text(named="walk leaflets", old="noon", new="ten")'
    sayso.ask("Change noon to ten in the walk leaflets", reply).expect("done", "those with walk")
    assert sayso.files() == {"walk 1.txt": "at ten", "walk 2.txt": "at ten", "lunch.txt": "at noon"}


@pytest.mark.parametrize(
    ("words", "reply", "taken"),
    [
        ("Move a.txt and b.txt to Box", 'move("a.txt and b.txt", to="Box")', ["a.txt", "b.txt"]),
        ("Move the chapters to Box", 'move(named="chapters", to="Box")', ["ch1.pdf", "ch2.pdf"]),
        ("Move the numbered files to Box", 'move(named="numbered", to="Box")', ["1 intro.pdf"]),
        ("Move the kml files to Box", 'move(kind="kml", to="Box")', ["hill.kml"]),
    ],
)
def test_files_are_found_as_people_speak_of_them(sayso, words, reply, taken):
    names = ["a.txt", "b.txt", "ch1.pdf", "ch2.pdf", "1 intro.pdf", "2021 plan.pdf", "hill.kml"]
    sayso.write({name: name for name in names})
    sayso.ask(words, reply).expect("done")
    assert sorted(name.removeprefix("Box/") for name in sayso.files() if "/" in name) == taken


def test_files_are_gathered_from_two_folders(sayso):
    sayso.write({"May/a.jpg": "a", "June/b.jpg": "b", "June/blurry.jpg": "c", "July/d.jpg": "d"})
    reply = 'move(kind="photo", inside="May and June", skip="blurry", to="Album")'
    sayso.ask("Move the photos in May and June, except the blurry one, to Album", reply).expect("done")
    assert sorted(sayso.files()) == ["Album/a.jpg", "Album/b.jpg", "July/d.jpg", "June/blurry.jpg"]


def test_the_zip_is_not_every_zip(sayso):
    sayso.write({"a.zip": "a", "b.zip": "b"})
    with sayso.unchanged():
        sayso.ask("Move the zip to Old", 'move(kind="zip", to="Old")').expect("needs_information", "a.zip or b.zip")
    sayso.ask("Move the zip files to Old", 'move(kind="zip", to="Old")').expect("done")
    assert sorted(sayso.files()) == ["Old/a.zip", "Old/b.zip"]


def test_all_the_words_before_a_dash_name_the_folder(sayso):
    sayso.write({"Blue Reed - Tide.mp3": "a", "Blue Ash - Dune.mp3": "b"})
    sayso.ask("Sort the songs by artist", 'organise(kind="audio", by="{word}")').expect("done")
    assert sorted(sayso.files()) == ["Blue Ash/Blue Ash - Dune.mp3", "Blue Reed/Blue Reed - Tide.mp3"]


def test_a_folder_that_was_just_made_is_the_one_meant(sayso):
    sayso.write({"form.txt": "a"})
    reply = 'make_folder(path="Ito", inside="Clients"); move("form.txt", to="Ito")'
    sayso.ask("Make a folder Ito inside Clients and move form.txt into it", reply).expect("done")
    assert sayso.files() == {"Clients/Ito/form.txt": "a"}


def test_a_value_goes_to_the_folder_whose_name_it_holds(sayso):
    sayso.write({"a.txt": "Site: 6 Mill Road\n", "b.txt": "Site: Quay\n", "Mill Road/plan.txt": "c"})
    sayso.ask("File them all by the site in each", 'organise(all, field="site")').expect("done")
    assert sorted(sayso.files()) == ["Mill Road/a.txt", "Mill Road/plan.txt", "Quay/b.txt"]


def test_a_word_goes_into_the_column_where_other_rows_have_it(sayso):
    sayso.write({"crew.csv": "Name,Role,Aboard\nIto,cook,no\nLund,mate,yes\n"})
    sayso.done({"verb": "set_value", "files": ["crew.csv"], "key": "Ito", "value": "yes"})
    assert "Ito,cook,yes" in sayso.files()["crew.csv"]


def test_a_list_of_pairs_becomes_columns(sayso):
    sayso.write({"veg.txt": "Leeks - 4 bunches\nKale - 12 bags\n"})
    sayso.done({"verb": "convert", "files": ["veg.txt"], "format": "xlsx"})
    rows = list(openpyxl.load_workbook(sayso.folder / "veg.xlsx").active.values)
    assert rows == [("Leeks", 4, "bunches"), ("Kale", 12, "bags")]


def test_a_question_is_respelt_by_the_documents_words():
    assert respelt("when is the boiller warrenty checked", ["Boiler warranty. Checks: May"]) == (
        "when is the boiler warranty checked"
    )


def test_a_folder_with_nothing_that_fits_does_not_hide_the_other(sayso):
    sayso.write({"May/a.jpg": "a", "June/b.txt": "b"})
    sayso.ask("Move the photos in May and June to Album", 'move(kind="photo", inside="May and June", to="Album")')
    assert sorted(sayso.files()) == ["Album/a.jpg", "June/b.txt"]


@pytest.mark.parametrize(
    ("words", "reply", "taken"),
    [
        (
            "Move the slips except December to Box",
            'move(named="slips", skip="December", to="Box")',
            ["slip 2023-11.txt"],
        ),
        (
            "Move the slips from December to Box",
            'move(named="slips", during="December", to="Box")',
            ["slip 2023-12.txt"],
        ),
        ("Move the signed slips to Box", 'move(named="slips", containing="signed", to="Box")', ["slip 2023-11.txt"]),
        (
            "Move the slips except disputed to Box",
            'move(named="slips", skip="disputed", to="Box")',
            ["slip 2023-11.txt"],
        ),
        ("Move the season 2 files to Box", 'move(named="season 2", to="Box")', ["S02E01.mp3"]),
    ],
)
def test_conditions_go_by_dates_in_names_and_by_what_a_form_says(sayso, words, reply, taken):
    sayso.write({"slip 2023-11.txt": "Signed: yes", "slip 2023-12.txt": "Signed: no\nDisputed"})
    sayso.write({"S02E01.mp3": "a", "S01E02.mp3": "b"})
    for path in sayso.folder.iterdir():
        os.utime(path, (10**9, 10**9))
    sayso.ask(words, reply).expect("done")
    assert sorted(name.removeprefix("Box/") for name in sayso.files() if "/" in name) == taken


def test_an_edited_table_is_saved_as_a_table(sayso):
    sayso.write({"crew.csv": "Who,Age\nBo,9\nAda,7\n"})
    replies = 'sort_rows("crew.csv", column="Age")', 'save(to="crew.xlsx")'
    sayso.ask("Sort crew.csv by Age, then save it as crew.xlsx", *replies).expect("done")
    assert [cell.value for cell in openpyxl.load_workbook(sayso.folder / "crew.xlsx").active["A"]] == [
        "Who",
        "Ada",
        "Bo",
    ]


def test_a_sample_shows_which_code_to_name_files_after(sayso):
    sayso.write({"a.txt": "Work order\nNo. WO-311", "b.txt": "Work order\nNo. WO-312"})
    reply = 'rename(kind="txt", to="{title}")'
    sayso.ask("Name the txt files after their titles, like WO-100.txt", reply).expect("done")
    assert sorted(sayso.files()) == ["WO-311.txt", "WO-312.txt"]


def test_a_column_that_finds_the_row_is_not_the_one_to_change(sayso):
    sayso.write({"bills.csv": "Bill,Sum,State\n7,8,open\n8,20,open\n9,5,paid\n"})
    sayso.ask("Set bill 8 to paid in bills.csv", 'set_value("bills.csv", key="bill 8", value="paid")').expect("done")
    assert sayso.files() == {"bills.csv": "Bill,Sum,State\n7,8,open\n8,20,paid\n9,5,paid\n"}


def test_a_kind_beside_a_name_is_a_condition(sayso):
    sayso.write({"tour 1.mp4": "a", "tour budget.pdf": "b"})
    with sayso.unchanged():
        sayso.ask("Move the tour videos to Reel", 'move(named="tour", to="Reel")').expect("needs_information")


def test_the_rest_of_the_request_tells_which_file_to_edit(sayso):
    sayso.write({"choir notice.txt": "at six", "chess notice.txt": "at six"})
    reply = 'replace_text("notice", old="six", new="ten")'
    with sayso.unchanged():
        sayso.ask("Change six to ten in the notice", reply).expect("needs_information", "Which")
    sayso.ask("The choir starts later now. Change six to ten in the notice", reply).expect("done", "I took choir")
    assert sayso.files() == {"choir notice.txt": "at ten", "chess notice.txt": "at six"}


def test_a_mark_in_capitals_is_not_the_same_word_in_a_sentence(sayso):
    sayso.write({"jobs.txt": "SOLD bike\nask what Ivo sold\n"})
    sayso.ask("Remove the SOLD lines from jobs.txt", 'remove_lines("jobs.txt", text="SOLD")').expect("done")
    assert sayso.files() == {"jobs.txt": "ask what Ivo sold\n"}


def test_a_dictated_line_is_not_cut_at_a_comma(sayso):
    sayso.write({"log.txt": "a\n"})
    words = "Add to log.txt: fed the hens, one of them is limping"
    with sayso.unchanged():
        sayso.ask(words, 'append("log.txt", text="fed the hens")').expect("needs_information", "leaves out")


def test_an_example_shows_which_files_are_renamed(sayso):
    sayso.write({"Slip 1.pdf": "a", "Slip 2.pdf": "b", "Memo 3.pdf": "c"})
    reply = 'rename(named="wage slips", example="Slip 1.pdf", to="1 Slip.pdf")'
    sayso.ask('Rename the wage slips so that "Slip 1.pdf" becomes "1 Slip.pdf"', reply).expect("done")
    assert sorted(sayso.files()) == ["1 Slip.pdf", "2 Slip.pdf", "Memo 3.pdf"]


def test_receipts_with_no_title_are_totalled_by_their_one_amount(sayso):
    sayso.write({f"gift receipt {n}.txt": f"Owl Trust\nThank you for your gift of £{n}.00.\n" for n in (4, 7)})
    replies = {"Add up the gift receipts": 'total_invoices(named="gift receipts")'}
    sayso.ask(*replies, {"to": replies}).expect("done", "11.00", "the one amount")


def test_a_list_is_checked_against_the_files_of_one_month(sayso):
    sayso.write({"crew.txt": "Ivo\nUna\nCy\n", "Ivo June.pdf": "a", "Una May.pdf": "b", "Cy 2024-06.pdf": "c"})
    reply = 'find_missing(using="crew.txt", kind="pdf", during="June")'
    sayso.ask("Who in crew.txt has no PDF for June?", reply).expect("done", ": Una.")


def test_a_kind_that_the_step_before_did_not_find_is_not_sought_among_all_that_it_searched(sayso):
    sayso.write({"a.txt": "same", "b.txt": "same", "c.pdf": "other"})
    with sayso.unchanged():
        replies = {"Find the duplicates": "find_duplicates()", "trash the PDFs among them": 'trash(them, kind="pdf")'}
        ended = sayso.ask("Find the duplicates, then trash the PDFs among them", {"to": replies})
    ended.expect("needs_information", "no files")


@pytest.mark.parametrize(("said", "there", "used"), [("Acounts", "Accounts", 1), ("Contacts", "Contracts", 0)])
def test_a_slip_in_a_folders_name_makes_no_second_folder(sayso, said, there, used):
    sayso.write({"a.txt": "a", f"{there}/b.txt": "b"})
    sayso.ask(f"Move a.txt to {said}", f'move("a.txt", to="{said}")').expect("done")
    assert f"{there if used else said}/a.txt" in sayso.files()


def test_a_list_is_checked_against_the_text_where_no_name_fits(sayso):
    sayso.write({"crew.txt": "Ivo Lund\nUna Ito\n", "Forms/1.txt": "Signed: Una Ito"})
    reply = 'find_missing(using="crew.txt", inside="Forms")'
    sayso.ask("Who in crew.txt has nothing in Forms?", reply).expect("done", ": Ivo Lund.", "by their text")


def test_bills_under_other_names_are_filed_by_their_sender_too(sayso):
    bill = "{}\nInvoice 12\nTotal: $5.00\n".format
    sayso.write({"bill 1.txt": bill("Moss Ltd"), "download.txt": bill("Eder Ltd"), "poem.txt": "Roses"})
    sayso.ask("Sort the bills by sender", 'organise(named="bills", by="{sender}")').expect("done", "download.txt")
    assert sorted(sayso.files()) == ["Eder Ltd/download.txt", "Moss Ltd/bill 1.txt", "poem.txt"]


def test_a_folder_lacks_what_most_of_its_fellows_have(sayso):
    sayso.write({f"{boat}/survey {year}.txt": "a" for boat in ("Auk", "Tern", "Skua") for year in (2021, 2022)})
    (sayso.folder / "Tern/survey 2022.txt").unlink()
    ended = sayso.ask("Which boat has no survey for 2022?", 'find_missing(named="survey", during="2022")')
    ended.expect("done", ": Tern/survey 2022.txt.")


def test_a_count_before_the_noun_is_no_part_of_a_name(sayso):
    sayso.write({"red lease.txt": "a", "old lease.txt": "b", "memo.txt": "c"})
    sayso.ask("Move my 2 leases to Box", 'move(named="2 leases", to="Box")').expect("done")
    assert sorted(sayso.files()) == ["Box/old lease.txt", "Box/red lease.txt", "memo.txt"]


def test_the_folders_that_are_listed_say_which_files_are_meant(sayso):
    sayso.write({"GEO1 essay.txt": "a", "slides ART2.txt": "b", "rent.txt": "c"})
    reply = 'organise(named="homework", among=["GEO1", "ART2"])'
    sayso.ask("Sort my homework into GEO1 and ART2", reply).expect("done", "fit one of the folders")
    assert sorted(sayso.files()) == ["ART2/slides ART2.txt", "GEO1/GEO1 essay.txt", "rent.txt"]


def test_photos_with_a_cameras_names_are_all_dated_but_not_all_renamed(sayso):
    sayso.write({"IMG_1.jpg": "a", "IMG_2.jpg": "b"})
    with sayso.unchanged():
        sayso.ask("Rename the pond photos to Pond", 'rename(kind="photo", named="pond", to="Pond")')
    ended = sayso.ask("Sort the pond photos by year", 'organise(kind="photo", named="pond", by="{year}")')
    ended.expect("done", "I took them all")
    assert all("/" in name for name in sayso.files())


def test_a_pattern_as_the_new_name_changes_the_extension(sayso):
    sayso.write({"a.htm": "a", "b.htm": "b"})
    sayso.ask("rename *.htm to *.html", 'rename("*.htm", to="*.html")').expect("done")
    assert sayso.files() == {"a.html": "a", "b.html": "b"}


@pytest.mark.parametrize(("said", "taken"), [("JPEGs", ["a.jpg", "b.jpeg"]), (".jpeg files", ["b.jpeg"])])
def test_a_type_has_both_its_spellings_unless_the_dot_is_written(sayso, said, taken):
    sayso.write({"a.jpg": "a", "b.jpeg": "b", "c.png": "c"})
    sayso.ask(f"Move the {said} to Box", 'move(kind="jpeg", to="Box")').expect("done")
    assert sorted(name.removeprefix("Box/") for name in sayso.files() if "/" in name) == taken


def test_an_edit_that_keeps_out_of_one_subfolder_reaches_the_others(sayso):
    sayso.write(dict.fromkeys(("a.txt", "new/b.txt", "old/c.txt"), "noon"))
    reply = 'replace_text(all, skip="old", old="noon", new="ten")'
    sayso.ask("Change noon to ten in all files except in old", reply).expect("done")
    assert sayso.files() == {"a.txt": "ten", "new/b.txt": "ten", "old/c.txt": "noon"}


def test_an_old_value_that_is_taken_for_the_key_changes_wherever_it_stands(sayso):
    sayso.write({"a.ini": "[in]\nhost = oak\n[out]\nhost = oak\nuser = elm\n"})
    sayso.ask("In a.ini set oak to ash", 'set_value("a.ini", key="oak", value="ash")').expect("done")
    assert sayso.files() == {"a.ini": "[in]\nhost = ash\n[out]\nhost = ash\nuser = elm\n"}


@pytest.mark.parametrize(
    ("names", "folders"),
    [(["Oak 1.txt", "Ash 1.txt"], {"Oak", "Ash"}), (["Oak and Ash 1.txt"], {"Oak and Ash"})],
)
def test_two_folders_in_one_piece_are_parted_unless_a_file_is_called_so(sayso, names, folders):
    sayso.write(dict.fromkeys(["Elm 1.txt", *names], ""))
    reply = 'organise(by="{folder}", among=["Elm", "Oak and Ash"])'
    sayso.ask("Sort these into Elm, Oak and Ash", reply).expect("done")
    assert {name.partition("/")[0] for name in sayso.files()} == {"Elm", *folders}


@pytest.mark.parametrize(("other", "status"), [("tools.txt", "done"), ("planting.txt", "needs_information")])
def test_a_file_to_convert_may_lack_a_word_that_no_other_has(sayso, other, status):
    sayso.write({"spring guide.txt": "Sow peas.", other: "Dig."})
    sayso.ask("Convert the spring planting guide to pdf", 'convert("spring planting guide", format="pdf")').expect(
        status
    )
    assert (sayso.folder / "spring guide.pdf").exists() is (status == "done")


def test_reports_may_be_the_files_of_the_folder_that_is_called_after_their_subject(sayso):
    sayso.write({"Hive checks/1.txt": "calm", "Hive checks/2.txt": "busy", "todo.txt": "milk"})
    reply = 'combine(named="hive check reports", to="all.txt")'
    sayso.ask("Combine the hive check reports into all.txt", reply).expect("done")
    assert sayso.files()["all.txt"].split() == ["calm", "busy"]


def test_a_search_goes_by_the_one_word_that_is_found(sayso):
    sayso.write({"cake.txt": "walnut, flour", "soup.txt": "leek"})
    ended = sayso.ask("Find the files that mention walnut trouble", 'find(containing="walnut trouble")')
    assert "soup" not in ended.expect("done", "cake.txt", 'These have "walnut"').message


def test_a_code_holds_the_link_in_the_note_that_is_spoken_of(sayso):
    sayso.write({"club notes.txt": "Fixtures: https://example.org/f\nResults: https://example.org/r\n"})
    ended = sayso.ask("Make a QR code for the results page in my club notes", 'qr_code(text="club notes")')
    ended.expect("done", "holds: https://example.org/r")


def test_a_person_may_be_labelled_as_a_name(sayso):
    sayso.write({"form 1.txt": "Name of member: Ito\nBand: B\n"})
    sayso.ask("Rename the forms after the person", 'rename(named="forms", field="person")').expect("done")
    assert list(sayso.files()) == ["Ito.txt"]


@pytest.mark.parametrize(("span", "taken"), [("2 to 10", [2, 3, 10]), ("2-3", [2, 3]), ("2 to 12", [])])
def test_a_span_of_numbers_takes_that_part_of_a_series(sayso, span, taken):
    sayso.write({f"page {number}.txt": "" for number in (1, 2, 3, 10, 11)} | {"draft 3.txt": ""})
    sayso.ask(f"Move pages {span} to Box", f'move(named="pages {span}", to="Box")')
    assert {name for name in sayso.files() if "/" in name} == {f"Box/page {number}.txt" for number in taken}


def test_a_number_in_a_name_is_replaced_only_where_it_stands_whole(sayso):
    sayso.write({"Bay 1 key.txt": "a", "Bay 10 key.txt": "b"})
    sayso.ask("In all names change Bay 1 to Dock", 'rename(all, old="Bay 1", new="Dock")').expect("done")
    assert sayso.files() == {"Dock key.txt": "a", "Bay 10 key.txt": "b"}


def test_a_file_that_is_left_out_by_its_whole_name_is_the_only_one(sayso):
    sayso.write({"plan.txt": "a", "plan old.txt": "b"})
    sayso.ask("Move everything except plan.txt to Box", 'move(all, skip="plan.txt", to="Box")').expect("done")
    assert sayso.files() == {"plan.txt": "a", "Box/plan old.txt": "b"}
