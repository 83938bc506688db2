import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from tests.support import costly
from tests.support.server import until
from tia.capped import CappedReaders, Caps
from tia.rules import Rules, TiaError


@pytest.fixture
def readers():
    yield (readers := CappedReaders(Caps(seconds=0.4, mebibytes=128)))
    readers.stop()


def refusal(readers, *job):
    with pytest.raises(TiaError) as raised:
        readers.run(*job)
    return raised.value.code


def test_ordinary_files_share_one_process_and_keep_their_own_refusals(readers):
    process = readers.run(os.getpid)
    assert refusal(readers, Rules.from_json, "no such rules") == "bad-rules"
    assert readers.run(os.getpid) == process != os.getpid()
    readers.rest()
    assert not psutil.pid_exists(process)


@pytest.mark.parametrize("job", [costly.spin, costly.swell, costly.swell_and_call_it_damage, os.abort])
def test_a_job_past_a_cap_is_too_large_and_the_next_gets_a_new_process(readers, job):
    process = readers.run(os.getpid)
    assert refusal(readers, job) == "too-large"
    assert not psutil.pid_exists(process)
    assert readers.run(len, b"next") == 4


def test_memory_is_capped_also_where_the_system_has_no_limit_to_set(readers, monkeypatch):
    monkeypatch.setattr("tia.capped._serve", costly.serve_as_on_a_mac)
    assert refusal(readers, costly.hold, 200 << 20) == "too-large"


def test_waiting_for_a_busy_computer_is_not_held_against_a_file(readers):
    assert readers.run(time.sleep, 0.6) is None


def test_a_second_file_at_once_is_read_at_a_lower_priority_by_a_process_that_is_not_kept(readers, tmp_path):
    usual = readers.run(os.nice, 0)
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor(1) as thread:
        first = thread.submit(readers.run, Path.read_text, pipe)
        with pipe.open("w"):
            assert readers.run(os.nice, 0) > usual
        first.result(30)
    assert readers.run(os.nice, 0) == usual


def test_stopping_ends_a_job_that_is_running(readers):
    process = psutil.Process(readers.run(os.getpid))
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(refusal, readers, time.sleep, 60)
        until(running.running)
        readers.stop()
        assert running.result(30) == "unavailable"
    assert not process.is_running()
