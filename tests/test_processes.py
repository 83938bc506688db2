import sys
from types import SimpleNamespace

import pytest

from tia import processes


@pytest.mark.parametrize(("niceness", "priority"), [(2, 0x4000), (processes.LOWEST_PRIORITY, 0x40)])
def test_on_windows_a_worker_takes_a_lower_priority_class(monkeypatch, niceness, priority):
    """psutil is stood in for, with the classes' numbers from `SetPriorityClass`."""
    taken = []
    psutil = SimpleNamespace(
        BELOW_NORMAL_PRIORITY_CLASS=0x4000,
        IDLE_PRIORITY_CLASS=0x40,
        Process=lambda pid: SimpleNamespace(nice=taken.append),
    )
    monkeypatch.setitem(sys.modules, "psutil", psutil)
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform="win32"))
    processes.give_way(niceness, 1234)
    assert taken == [priority]
