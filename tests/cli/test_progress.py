from harness import wait_for
from sayso.cli.activity import Activity
from sayso.words import size
from sayso_api.v1.common_pb2 import Progress


def test_only_work_that_lasts_is_logged(capfd):
    with Activity() as activity:
        activity.progress(Progress(activity="Over at once"))
    with Activity() as activity:
        activity.progress(Progress(activity="Also brief", done=1))
        activity.progress(Progress(activity="Applying", done=1500, total=3000))
        assert wait_for(lambda: capfd.readouterr().err).strip() == "Applying: 1,500 of 3,000"


def test_steps_in_the_midst_of_a_download_are_not_shown_as_bytes(capfd):
    with Activity(amount=size) as activity:
        activity.progress(Progress(activity="Converting", done=50, total=200))
        assert wait_for(lambda: capfd.readouterr().err).strip() == "Converting: 25%"
