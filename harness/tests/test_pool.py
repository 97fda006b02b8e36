"""Stopping a pool while its programs run."""

import signal
import threading
import time

import pytest

from loopcheck.running.pool import Pool

SLEEP_SECONDS = 30


class Interrupt(BaseException):
    """Stands for KeyboardInterrupt, which would end pytest itself if it escaped."""


@pytest.fixture
def interrupting_signal():
    def interrupt(*_):
        raise Interrupt

    earlier = signal.signal(signal.SIGUSR1, interrupt)
    yield signal.SIGUSR1
    signal.signal(signal.SIGUSR1, earlier)


def wait_for(condition):
    while not condition():
        time.sleep(0.01)


def test_a_signal_that_lands_on_a_worker_stops_the_pool(interrupting_signal):
    pool = Pool(1)
    finished = []

    def work(_):
        # By now the main thread is waiting.
        pool.execute(["sleep", "0.2"])
        signal.pthread_kill(threading.get_ident(), interrupting_signal)
        finished.append(pool.execute(["sleep", str(SLEEP_SECONDS)], timeout=2 * SLEEP_SECONDS))

    with pytest.raises(Interrupt):
        pool.map(work, [0])
    assert finished == []


def test_a_program_that_the_pool_killed_has_no_result(tmp_path):
    pool = Pool(8)
    sleepers = 8
    finished = []

    def work(index):
        if index == sleepers:
            wait_for(lambda: len(list(tmp_path.iterdir())) == sleepers)
            raise Interrupt
        script = f'touch "$0"; exec sleep {SLEEP_SECONDS}'
        command = ["sh", "-c", script, str(tmp_path / str(index))]
        finished.append(pool.execute(command, timeout=2 * SLEEP_SECONDS))

    with pytest.raises(Interrupt):
        pool.map(work, range(sleepers + 1))
    assert finished == []
