"""The model writes the SQL, and code holds it to the question."""

import re
from datetime import date

import pytest

from saysod.tables.periods import find_periods

TRIPS = """Day,Driver,Distance (km),Repaid
2024-03-02,Noor Aziz,12.5,yes
2024-03-20,Piet Kamp,40,no
2024-04-11,Noor Aziz,40,no
"""


def ask(daemon, question, *replies, then=(), **arguments):
    if replies:
        daemon.will_say(*replies)
    call = {"verb": "query", "question": question, **arguments}
    return daemon.apply(call, *then, flags=["--yes"] if then else [])


def test_a_question_finds_its_table_and_needs_no_approver(daemon):
    daemon.write({"2024/trips.csv": TRIPS, "pets.csv": "Pet,Legs\ncat,4\n"})
    sql = "SELECT SUM(distance_km) FROM t WHERE driver = 'Noor Aziz' AND MONTH(day) = 3;"
    done = ask(daemon, "What distance did Noor drive in March?", sql)
    assert (done.returncode, done.stdout.splitlines()) == (
        0,
        [
            "12.50 (Sum of Distance (km))",
            'From 2024/trips.csv: SELECT SUM("Distance (km)") FROM t '
            """WHERE "Driver" = 'Noor Aziz' AND MONTH("Day") = 3""",
        ],
    )
    (prompt,) = daemon.prompts()
    assert "driver = 'Noor Aziz'" in prompt["narrowed"]
    assert "Piet" not in prompt["narrowed"]
    unclear = ask(daemon, "add it all up")
    assert (unclear.returncode, unclear.stdout) == (1, "Which table do you mean: 2024/trips.csv or pets.csv?\n")


def test_a_query_that_drops_a_condition_is_never_answered(daemon):
    daemon.write({"trips.csv": TRIPS})
    everything = "SELECT COUNT(*) FROM t;"
    retried = ask(daemon, "trips over 20 km", everything, "SELECT COUNT(*) FROM t WHERE distance_km > 20;")
    assert retried.stdout.startswith("2 (Count of rows)")
    assert daemon.prompts()[-1]["rejected"] == [everything]
    for question, reply, words in (
        ("trips over 20 km", everything, 'what "20" refers to'),
        ("trips by Piet in April", everything, 'what "piet" and "april" refers to'),
        ("trips by Olga", "SELECT COUNT(*) FROM t WHERE driver = 'Olga';", 'no "Olga" in the table. Driver has Noor'),
        ("count the trips", "DROP VIEW t;", "one SELECT"),
        ("count the trips", {"text": "SELECT COUNT(*) FROM t", "finished": False}, "too long"),
    ):
        done = ask(daemon, question, reply)
        assert done.returncode == 1
        assert words in done.stdout


def test_a_ranking_shows_its_figure_and_all_who_tie(daemon):
    daemon.write({"trips.csv": TRIPS})
    done = ask(daemon, "who made the longest trip", "SELECT driver FROM t ORDER BY distance_km DESC LIMIT 1;")
    assert sorted(done.stdout.splitlines()[1:3]) == ["Noor Aziz: 40.00", "Piet Kamp: 40.00"]


def test_sums_for_each_group_come_with_the_sum_for_all(daemon):
    daemon.write({"trips.csv": TRIPS})
    done = ask(daemon, "distance for each driver", "SELECT driver, SUM(distance_km) FROM t GROUP BY driver;")
    assert done.stdout.splitlines()[:4] == [
        "92.50 (Sum of Distance (km))",
        "Sum of Distance (km) by Driver:",
        "Noor Aziz: 52.50",
        "Piet Kamp: 40.00",
    ]


def test_rows_are_handed_on_and_a_figure_about_them_is_told(daemon):
    daemon.write({"trips.csv": TRIPS})
    done = ask(
        daemon,
        "put the trips not repaid in claim.csv and add up their distance",
        "SELECT day, driver FROM t WHERE repaid = 'no'; SELECT SUM(distance_km);",
        files=["trips.csv"],
        then=[{"verb": "save", "to": "claim.csv"}],
    )
    assert done.stdout.startswith("80.00 (Sum of Distance (km))")
    saved = daemon.files()["claim.csv"].lstrip("\ufeff")
    assert saved.splitlines() == ["Day,Driver", "2024-03-20,Piet Kamp", "2024-04-11,Noor Aziz"]


def test_periods_are_worked_out_by_code():
    question = "last month, yesterday, Q3, im März, June 2021 and since the 2nd of May 2020. May I?"
    literals = [period.literal for period in find_periods(question, date(2024, 1, 1))]
    assert literals == ["'2023-12'", "'2023-12-31'", "3", "3", "'2021-06'", "'2020-05-02'"]


@pytest.mark.real_model
def test_the_real_model_answers_from_the_table(real_daemon):
    real_daemon.write({"trips.csv": TRIPS})
    assert ask(real_daemon, "How far did Noor drive altogether?").stdout.startswith("52.50 ")
    assert re.search(r"Noor Aziz: 2\nPiet Kamp: 1\n", ask(real_daemon, "number of trips for each driver").stdout)


def test_words_that_name_no_file_may_name_rows_but_a_file_name_is_binding(daemon):
    daemon.write({"trips.csv": TRIPS})
    question, sql = "distance of Piet's drives", "SELECT SUM(distance_km) FROM t WHERE driver = 'Piet Kamp';"
    loosely = ask(daemon, question, sql, files={"described": "Piet's drives"})
    assert loosely.stdout.startswith("40.00 ") and "No table is called" in loosely.stdout
    assert 'could not find "drives.csv"' in ask(daemon, question, files={"described": "drives.csv"}).stdout


def test_a_word_that_may_not_be_a_condition_gives_both_readings(daemon):
    daemon.write({"orders.csv": "Item,Cost\ndry goods,1\ntinned goods,2\nbread,4\n"})
    done = ask(daemon, "the goods' total cost", "SELECT SUM(cost) FROM t WHERE item LIKE '%goods%';")
    assert done.stdout.startswith("3 ") and "For all rows: 7 " in done.stdout


def test_a_value_that_is_to_be_left_out_is_never_offered_as_the_one_to_count(daemon):
    daemon.write({"trips.csv": TRIPS})
    ask(daemon, "total distance, not counting Piet", "SELECT SUM(distance_km) FROM t WHERE driver != 'Piet Kamp';")
    grammar = daemon.prompts()[-1]["narrowed"]
    assert re.search("driver (= 'Noor|!= 'Piet)", grammar) and "driver = 'Piet Kamp'" not in grammar


def test_two_groups_are_given_with_their_difference(daemon):
    daemon.write({"trips.csv": TRIPS})
    sql = "SELECT driver, SUM(distance_km) FROM t GROUP BY driver;"
    assert "Difference: 12.50" in ask(daemon, "distance per driver", sql).stdout


def test_since_a_month_includes_the_later_ones():
    assert [period.operator for period in find_periods("trips since March, and in May", date(2024, 6, 1))] == [">=", ""]


def test_a_rate_in_the_question_multiplies_and_is_no_threshold(daemon):
    daemon.write({"trips.csv": TRIPS})
    sql = "SELECT SUM(distance_km * 0.3) FROM t WHERE driver = 'Noor Aziz';"
    assert ask(daemon, "What is Noor owed at 30 cents per km?", sql).stdout.startswith("15.75 ")
    assert "SUM(distance_km * 0.3)" in daemon.prompts()[-1]["narrowed"]
    assert '"30"' not in daemon.prompts()[-1]["narrowed"]


def test_an_average_of_two_groups_is_also_given_for_each(daemon):
    daemon.write({"trips.csv": TRIPS})
    sql = "SELECT AVG(distance_km) FROM t WHERE driver IN ('Noor Aziz', 'Piet Kamp');"
    lines = ask(daemon, "the mean distance of Noor and of Piet", sql).stdout.splitlines()
    assert {"Noor Aziz: 26.25", "Piet Kamp: 40.00", "30.83 (Average of Distance (km))"} <= set(lines)


def test_the_grammar_holds_a_query_to_an_exception_and_to_a_bound_in_another_column(daemon):
    daemon.write({"shop.csv": "Item,Aisle,Sold,Target\ntea,front,3,5\njam,back,9,5\n"})
    sql = "SELECT item FROM t WHERE aisle != 'back' AND sold < target;"
    ask(daemon, "Which items are under their target, leaving out anything kept at the back?", sql)
    grammar = daemon.prompts()[-1]["narrowed"]
    assert """WHERE " ("aisle != 'back'") " AND " ("sold < target")""" in grammar


ORDERS = """Placed,Client,Town,Item,Qty,Line total,Paid
2024-03-02,Ames,Leeds,mug,2,16,yes
2024-06-20,Birk,York,bowl,1,14,no
2024-07-11,Ames,Hull,mug,5,40,no
2024-12-01,Cole,York,jug,3,60,yes
"""


def offered(daemon, question):
    daemon.write({"orders.csv": ORDERS})
    ask(daemon, question, "SELECT 1;")
    return daemon.prompts()[-1]["narrowed"]


def test_a_question_is_linked_to_columns_and_values_that_it_does_not_name(daemon):
    unpaid = offered(daemon, "How much money is still outstanding?")
    assert "SUM(line_total)" in unpaid and "paid = 'no'" in unpaid and "qty *" not in unpaid
    best = offered(daemon, "Who are my 2 best customers by money spent?")
    assert "GROUP BY client" in best and "LIMIT 2" in best and "WHERE" not in best


def test_what_belongs_to_a_story_is_no_condition_and_the_answer_says_so(daemon):
    daemon.write({"orders.csv": ORDERS})
    question = "My sister turns 40 in May, and I want to treat her. How many mugs have I sold?"
    done = ask(daemon, question, "SELECT SUM(qty) FROM t WHERE item = 'mug';")
    assert done.stdout.startswith("7 ") and 'I made no use of "may" and "40"' in done.stdout
    assert "MONTH" not in daemon.prompts()[-1]["narrowed"]


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("How many unpaid orders came from Bristol?", 'I found no "Bristol"'),
        ("What did we sell in summer 2024?", "Which dates does"),
    ],
)
def test_a_condition_that_code_cannot_resolve_is_a_question(daemon, question, words):
    daemon.write({"orders.csv": ORDERS})
    done = ask(daemon, question, "SELECT COUNT(*) FROM t WHERE paid = 'no';")
    assert done.returncode == 1 and words in done.stdout


def test_a_range_of_dates_keeps_its_days_and_may_cross_the_new_year(daemon):
    days = offered(daemon, "How many orders were placed between 1 June and 15 July 2024?")
    assert "BETWEEN '2024-06-01' AND '2024-07-15'" in days
    assert "IN (11, 12, 1, 2)" in offered(daemon, "How many orders were placed from November to February?")


def test_the_words_before_a_period_decide_which_side_of_it_is_meant():
    said = "on or after 1 March 2024, not before May, excluding June, since Monday, top 3 April orders"
    found = [(period.operator, period.literal) for period in find_periods(said, date(2024, 6, 1))]
    assert found == [(">=", "'2024-03-01'"), (">=", "5"), ("!=", "6"), ("", "4")]
    assert find_periods("1 November to 15 February 2025", date(2024, 6, 1))[0].literal == "'2024-11-01'"


def test_weekdays_and_days_without_a_year_are_periods():
    found = find_periods("last Friday, next month, on Mondays, since 15 March", date(2024, 1, 31))
    assert [period.literal for period in found] == ["'2024-01-26'", "'2024-02'", "'Monday'", "'03-15'"]
