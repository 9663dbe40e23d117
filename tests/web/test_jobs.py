import logging
import threading

import pytest

from skytally.domain.events import Progress, Text
from skytally.errors import InputError
from skytally.web.jobs import Jobs, StoppedError
from tests.web.browsing import PATIENCE_S


@pytest.fixture
def jobs():
    jobs = Jobs()
    yield jobs
    jobs.close()


def ended(job):
    job.finished.result(PATIENCE_S)
    return job


def test_the_computed_text_stays_while_the_interpretation_is_awaited(jobs):
    events = [Text("61 trees."), Progress("ecologist", "Interpreting"), Text(" That is open.")]
    waiting = ended(jobs.add(lambda report: list(map(report, events[:2]))))
    assert (waiting.text, waiting.progress) == ("61 trees.", events[1])
    done = ended(jobs.add(lambda report: list(map(report, events))))
    assert (done.text, done.progress) == ("61 trees. That is open.", None)


def test_a_failure_does_not_end_the_visitors_thread(jobs):
    failed, after = jobs.add(lambda _: 1 / 0), jobs.add(lambda report: report(Text("on")))
    assert isinstance(ended(failed).error, ZeroDivisionError)
    assert (ended(after).text, jobs.current) == ("on", None)


def test_the_queue_is_bounded_and_stop_empties_it(jobs):
    go, ran = threading.Event(), []
    jobs.add(lambda _: go.wait(PATIENCE_S))
    behind = [jobs.add(ran.append, f"question {number}") for number in range(9)]
    with pytest.raises(InputError, match="Too much is waiting"):
        jobs.add(ran.append)
    jobs.stop()
    go.set()
    assert all(isinstance(ended(job).error, StoppedError) for job in behind)
    assert ran == []


def test_a_download_shows_as_progress_only_to_the_visitor_who_waits_for_it(jobs, caplog):
    caplog.set_level(logging.INFO, "skytally")
    hub_log = logging.getLogger("skytally.downloads.hub")

    def work(_):
        hub_log.info("Downloading %s.", "mine")
        other = threading.Thread(target=hub_log.info, args=("Downloading another's.",))
        other.start()
        other.join()

    assert ended(jobs.add(work)).progress == Progress("models", "Downloading mine.")
