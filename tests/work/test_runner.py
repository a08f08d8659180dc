import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from bookgen.work import Progress, Runner, Stopped


class Tally(Progress):
    @contextmanager
    def bar(self, title, total, done):
        self.total, self.steps = total, [None] * done
        yield lambda: self.steps.append(None)


@pytest.fixture(params=["inline", "threads"])
def runner(request):
    with ThreadPoolExecutor(3) as pool:
        yield Runner(pool if request.param == "threads" else None, progress=Tally())


def test_each_job_comes_back_with_its_index_and_moves_the_bar(runner):
    results = runner.run("Squaring", lambda job, stop: job * job, [5, 6, 7], done_before=2)
    assert dict(results) == {0: 25, 1: 36, 2: 49}
    assert runner.progress.total == len(runner.progress.steps) == 5


def test_an_error_in_a_job_reaches_the_caller(runner):
    with pytest.raises(ZeroDivisionError):
        list(runner.run("Dividing", lambda job, stop: 1 / job, [1, 0]))


def test_closing_stops_the_jobs_that_still_run():
    started, stopped = threading.Event(), threading.Event()

    def job(endless, stop):
        if not endless:
            return started.wait(60)
        started.set()
        with pytest.raises(Stopped):
            for _ in range(6000):
                stop.check()
                stopped.wait(0.01)
        return stopped.set()

    with ThreadPoolExecutor(2) as pool:
        results = Runner(pool).run("Waiting", job, [False, True])
        assert next(results) == (0, True)
        results.close()
    assert stopped.is_set()
