"""Many documents into one, and one table into many documents."""

import docx


def test_tables_are_stacked_under_one_header_whatever_their_order_of_columns(sayso):
    sayso.write({"a.csv": "Name,Seats\nAna,2\n", "b.csv": "seats;name\n3;Bo\n"})
    sayso.done({"verb": "combine", "files": ["*.csv"], "to": "all.csv"})
    assert sayso.files()["all.csv"].splitlines() == ["Name,Seats", "Ana,2", "Bo,3"]


def test_tables_with_other_columns_are_a_question(sayso):
    sayso.write({"a.csv": "Name,Seats\nAna,2\n", "b.csv": "Part,Price\nNut,3\n"})
    with sayso.unchanged():
        sayso.run({"verb": "combine", "files": ["*.csv"]}).expect("needs_information", "same columns")


def test_documents_are_combined_in_the_order_of_their_numbers(sayso):
    sayso.write({"part 10.txt": "Last.", "part 2.txt": "First."})
    sayso.done({"verb": "combine", "files": {"kind": "txt"}, "format": "docx"})
    assert [each.text for each in docx.Document(sayso.folder / "Combined.docx").paragraphs] == ["First.", "Last."]


def test_labelled_values_are_collected_with_a_row_for_each_file(sayso):
    sayso.write({"a.txt": "Tenant: Ana\nRent: 900\n", "b.txt": "rent: 750\nTENANT: Bo\n", "c.txt": "Milk\n"})
    collect = {"verb": "collect", "files": ["*.txt"], "field": ["Tenant", "Rent"]}
    sayso.done(collect, {"verb": "save", "to": "rents.csv"}).expect("done", "c.txt")
    assert sayso.files()["rents.csv"].splitlines() == ["File,Tenant,Rent", "a.txt,Ana,900", "b.txt,Bo,750"]


def test_a_template_is_filled_in_for_each_row_and_its_values_stay_text(sayso):
    sayso.write({"card.html": "<p>{Name} owes {Sum}</p>", "dues.csv": "Name,Sum\nAna,5\n../<b>,7\n"})
    sayso.done({"verb": "mail_merge", "template": "card.html", "using": "dues.csv", "to": "Cards"})
    made = {path.read_text() for path in (sayso.folder / "Cards").iterdir()}
    assert made == {"<p>Ana owes 5</p>", "<p>../&lt;b&gt; owes 7</p>"}


def test_a_conversion_can_leave_out_a_column(sayso):
    sayso.write({"club.csv": "Name,Phone\nAna,555-0100\n"})
    sayso.done({"verb": "convert", "files": ["club.csv"], "format": "md", "omit": "phone"})
    assert "Ana" in sayso.files()["club.md"] and "555" not in sayso.files()["club.md"]


def test_tables_are_stacked_below_their_titles_and_whatever_the_order_of_their_columns(sayso):
    sayso.write({"a.csv": "Week 1,,\n,,\nName,Day,Hours\nAna,Mon,5\n", "b.csv": "hours;name;day\n7;Bo;Tue\n"})
    sayso.done({"verb": "combine", "files": ["*.csv"], "to": "all.csv"})
    assert sayso.files()["all.csv"].splitlines() == ["Name,Day,Hours", "Ana,Mon,5", "Bo,Tue,7"]
