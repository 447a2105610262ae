"""Tables as people export them give the clean file's result, or a message on what is unclear."""

import io
from datetime import date

import openpyxl
import pytest

from harness import SAMPLES, Daemon
from saysod.tables.engine import run

CLEAN = "Date,Town,Amount\n2024-01-25,Köln,1234.50\n2024-02-03,Bonn,80.25\n2024-02-14,Köln,-10\n"
BY_TOWN = "SELECT town, sum(amount) FROM t WHERE date >= '2024-01-20' GROUP BY 1 ORDER BY 1"
EXPORTS = {
    "clean": CLEAN,
    "marked": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "wide": CLEAN.replace(",", "\t").encode("utf-16"),
    "german": "Date;Town;Amount\n25.01.2024;Köln;1.234,50 €\n03.02.24;Bonn;80,25 €\n14.02.24;Köln;-10 €\n".encode(
        "cp1252"
    ),
    "american": 'Date,Town,Amount\n1/25/2024,Köln,"$1,234.50"\n2/3/2024,Bonn,$80.25\n2/14/2024,Köln,($10.00)\n',
    "worded": 'Date,Town,Amount\n25 Jan 2024,Köln,1 234.5\n"Feb 3, 2024",Bonn,80.25\n14 février 2024 9:30,Köln,10-\n',
    "titled": f"Takings\nExported,2024-03-01\n\n{CLEAN}",
    "gaps": CLEAN.replace("\n", "\n,,\n"),
    "totalled": f"{CLEAN}Total,,1304.75\n\nAll amounts are net\n",
    "unlabelled total": f"{CLEAN},,1304.75\n",
    "subtotals": CLEAN.replace("1234.50\n", "1234.50\nJanuary total,,1234.50\n") + "February total,,70.25\n",
    "header twice": CLEAN.replace("80.25\n", "80.25\nDate,Town,Amount\n"),
    "other case": CLEAN.replace("Köln,-10", " KÖLN ,-10"),
}


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    running = Daemon(tmp_path_factory.mktemp("tables"))
    running.start()
    yield running
    running.stop()


@pytest.fixture
def query(daemon, tmp_path):
    daemon.folder = tmp_path

    def run(files, sql, status=0, **more):
        daemon.write(files)
        done = daemon.apply({"verb": "query", "files": list(files), "sql": sql, **more}, flags=())
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    return run


def workbook(sheets, merged=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_every_export_gives_the_clean_files_result(query):
    files = {f"{name}.csv": content for name, content in EXPORTS.items()}
    wrong = """SELECT file FROM t GROUP BY file HAVING count(*) != 3 OR sum(amount) FILTER (town = 'Köln') != 1224.5
        OR list(date::DATE ORDER BY date) != ['2024-01-25', '2024-02-03', '2024-02-14']::DATE[]"""
    for symbol in ("german.csv", "american.csv"):
        assert "Bonn: 80.25" in (answer := query({symbol: files.pop(symbol)}, BY_TOWN))
        assert "Köln: 1,224.50" in answer
    assert query(
        files, f"SELECT count(DISTINCT file), list(DISTINCT file) FILTER (file IN ({wrong})) FROM t"
    ).startswith(f"{len(files)} (Count of different file)\n")


def test_the_answer_leads_with_the_figure_and_names_its_source_and_what_was_left_out(query):
    assert query({"a.csv": EXPORTS["totalled"]}, "SELECT sum(amount) FROM t").splitlines() == [
        "1,304.75 (Sum of amount)",
        "From a.csv: SELECT sum(amount) FROM t",
        "Left out of a.csv as totals: row 5 (Total).",
        "Left out of a.csv as notes below the table: row 7 (All amounts are net).",
    ]


def test_a_shop_called_total_is_no_totals_row(query):
    spending = "Date,Shop,Paid\n2024-01-01,Baker,5\n2024-01-02,Grocer,5\n2024-01-03,Total,10\n"
    assert query({"a.csv": spending}, "SELECT sum(paid) FROM t").startswith("20 ")


@pytest.mark.parametrize(
    ("content", "sql", "cause"),
    [
        ("Item;Price\nSofa;1.234\nLamp;80\n", "SELECT sum(price) FROM t", '"1.234" in row 2 could have decimals or'),
        ("Day,N\n01/02/2024,1\n03/04/2024,2\n", "SELECT max(day) FROM t", '"01/02/2024" in row 2 could start with'),
        ("Day,N\n", "SELECT count(*) FROM t", "a.csv holds no table with rows"),
        (bytes(range(256)) * 9, "SELECT count(*) FROM t", "a.csv is binary data"),
    ],
    ids=["number", "date", "no rows", "binary"],
)
def test_what_is_unclear_is_named(query, content, sql, cause):
    assert cause in query({"a.csv": content}, sql, status=1)


def test_an_unclear_column_does_not_hinder_the_others_and_codes_keep_their_zeros(query):
    answer = query({"a.csv": "Day,Postcode,N\n01/02/2024,01067,1\n03/04/2024,50667,2\n"}, "SELECT * FROM t WHERE n = 1")
    assert answer.startswith("01/02/2024 (Day), 01067 (Postcode), 1 (N)\n")


def test_cells_that_are_no_numbers_are_named(query):
    answer = query({"a.csv": "Who,N\na,1\nb,2\nc,about 7\nd,4\n"}, "SELECT sum(n) FROM t")
    assert answer.startswith("7 ")
    assert '"about 7" in row 4' in answer


@pytest.mark.parametrize(
    "content",
    ["Shop,Paid\na,€10\nb,£7\nc,5 EUR\n", "Shop,Paid,Currency\na,10,EUR\nb,7,GBP\nc,5,eur\n"],
    ids=["in the cells", "in a column"],
)
def test_currencies_are_never_added_together(query, content):
    assert query({"a.csv": content}, "SELECT sum(paid) FROM t").splitlines()[1:3] == ["EUR: 15", "GBP: 7"]


def test_files_that_do_not_take_part_are_named(query):
    files = {
        "a.csv": "Who,N\nx,1\n",
        "b.tsv": "n\twho\n2\ty\n",
        "c.csv": "Pet,Legs\ncat,4\n",
        "d.xlsx": b"PK\x03\x04..",
    }
    answer = query(files, "SELECT sum(n) FROM t")
    assert answer.startswith("3 (Sum of n)\nFrom a.csv and b.tsv:")
    assert "other columns: c.csv" in answer
    assert "d.xlsx is truncated" in answer


def test_a_merged_label_covers_its_rows_and_a_merged_amount_counts_once(query):
    rows = [("Budget",), (), ("Area", "Day", "Cost"), ("North", date(2024, 5, 1), 1.234), (None, date(2024, 5, 2))]
    rows += [(None, date(2024, 5, 3), 2), ("Total", None, "=SUM(C4:C6)")]
    book = workbook({"Plan": rows}, merged=("A1:C1", "A4:A6", "C4:C5"))
    answer = query({"a.xlsx": book}, "SELECT count(*), sum(cost) FROM t WHERE area = 'North' AND month(day) = 5")
    assert answer.startswith("3 (Count of rows), 3.234 (Sum of cost)\nFrom a.xlsx, sheet Plan:")


def test_a_formula_with_no_stored_result_is_not_taken_for_zero(query):
    book = workbook({"Plan": [("Item", "N", "Twice"), ("a", 1, "=B2*2"), ("b", 2, 4)]})
    assert '"=B2*2 (not calculated)" in row 2' in query({"a.xlsx": book}, "SELECT sum(twice) FROM t", status=1)


def test_sheets_with_the_same_columns_are_one_table_and_others_are_not(query):
    files = {"a.xlsx": workbook({"May": [("A", "N"), ("x", 1)], "June": [("A", "N"), ("y", 2)], "Z": [("B",), ("z",)]})}
    assert query(files, "SELECT sum(n) FROM t").startswith("3 (Sum of n)\nFrom a.xlsx, sheets May and June:")
    assert query(files, "SELECT sum(n) FROM t", sheet="june").startswith("2 ")
    assert "Which table is t?" in query(files, "SELECT count(*) FROM t", status=1)


def test_rows_above_a_gap_are_not_taken_for_a_title(query):
    files = {"a.csv": "Name,Score\nA,1\nB,2\n\nC,absent\nD,4\n"}
    answer = query(files, "SELECT sum(score) FROM t")
    assert answer.startswith("3 ")
    assert "a header of its own: a.csv, table 2, from row 6" in answer


def test_tables_below_one_another_are_not_added_together(query):
    files = {"a.csv": "Planned\nItem,Cost\na,1\nb,2\n\nActual\nItem,Cost\na,10\nb,20\n"}
    assert "a.csv, table 2" in query(files, "SELECT sum(cost) FROM t", status=1)
    assert query(files, "SELECT sum(cost) FROM t", sheet="table 2").startswith("30 ")


@pytest.mark.parametrize("ending", ["", "Total;;150.000,00\n", ";;150.000,00\n", "short;row\n"])
def test_a_large_file_is_read_like_a_small_one(query, ending):
    content = "Report\n\nShop;Note;Paid\n" + "north;words;1,50\n" * 100_000 + ending
    assert query({"a.csv": content}, "SELECT sum(paid) FROM t").startswith("150,000.00 ")


def test_a_files_rows_come_typed(tmp_path):
    (path := tmp_path / "a.csv").write_bytes(EXPORTS["german"])
    with path.open("rb") as file:
        table = run([("a.csv", file)], "SELECT * FROM t")
    assert (table.header, table.rows[0]) == (["Date", "Town", "Amount"], [date(2024, 1, 25), "Köln", 1234.5])


def test_a_query_reaches_nothing_but_its_table(query, daemon, tmp_path):
    daemon.write({"other.csv": "word\nswordfish\n"})
    for sql, cause in {
        f"SELECT * FROM '{tmp_path}/other.csv'": "disabled",
        f"SELECT * FROM glob('{tmp_path}/*')": "disabled",
        f"COPY t TO '{tmp_path}/copy.csv'": "one SELECT",
        "SET enable_external_access = true": "one SELECT",
        "SELECT 1; SELECT 2": "one SELECT",
        "SELECT nothing_here FROM t": "The columns of t are Date, Town and Amount",
    }.items():
        assert cause in query({"a.csv": CLEAN}, sql, status=1)
    assert list(daemon.files()) == ["a.csv", "other.csv"]


@pytest.mark.skipif(not SAMPLES.exists(), reason="needs the public samples")
@pytest.mark.parametrize(
    ("name", "sql", "more", "start"),
    [
        ("csv/FY09_EDU_Recipients_by_State.csv", "SELECT total FROM t WHERE code = '01'", {}, "12426 "),
        ("csv/TransactionHistory_20180418043121.csv", "SELECT count(*) FROM t", {}, "8 "),
        ("csv/stanley-cups-utf-16.csv", 'SELECT sum("Stanley Cups") FROM t', {}, "16 "),
        ("csv/table-with-accents.csv", 'SELECT "Average Price" FROM t WHERE année = 2013 LIMIT 1', {}, "81.20 "),
        ("xlsx/ne_1033_data.xlsx", "SELECT ship_date FROM t LIMIT 1", {}, "2008-07-11 "),
        ("xlsx/xlsx_05_table_with_title.xlsx", 'SELECT "Freshwater Ducks" FROM t WHERE year = 2024', {}, "180 "),
        (
            "xlsx/2023-half-year-analyses-by-segment.xlsx",
            'SELECT sum("Sales (a)") FROM t',
            {"sheet": "OS-Rev.and results 30 06 2023, table 2"},
            "45,580 ",
        ),
    ],
)
def test_public_files(query, name, sql, more, start):
    assert query({name: (SAMPLES / name).read_bytes()}, sql, **more).startswith(start)
