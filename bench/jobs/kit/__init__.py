"""All that a suite of jobs is written with, under one name: `from bench.jobs import kit as k`."""

from bench.jobs.kit.answer_checks import ADMITS, ASKS, number, overdue, pairs, picks, says, says_date
from bench.jobs.kit.builders import (
    PAGE_BREAK,
    Content,
    Files,
    Rows,
    archive,
    days,
    deck,
    delimited,
    excel,
    invoice,
    noise,
    padding,
    pdf,
    photo,
    qr_png,
    render,
    report,
    saved,
    stubs,
    totals,
    word,
)
from bench.jobs.kit.disk_checks import (
    UNCHANGED,
    PathRule,
    appended,
    by_type,
    collision,
    copied,
    dated,
    deduplicated,
    edited,
    filed,
    made,
    may_move,
    placed,
    rewritten,
    trashed,
    zipped,
)
from bench.jobs.kit.file_tests import (
    FileTest,
    has,
    in_order,
    lacks,
    link_qr,
    page_count,
    same_bytes,
    table,
    wifi_qr,
    words,
)
from bench.jobs.kit.job import CANARY, CATEGORIES, Job, Level, moving
from bench.jobs.kit.outcome import TRASH, Check, Miss, Outcome, Snapshot, differences, need, snapshot, visible
from bench.jobs.kit.prose import MONTHS, fold, has_date, has_number, mentions, numbers_in, pattern, sentences
from bench.jobs.kit.reading import grid, pages, suffix, text_of
from bench.jobs.kit.steps import Solver, Step, copy, do, into, merge, move, pack, put, python, reply, trash
