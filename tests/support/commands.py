"""Running the `tia` command as a real process."""

import os
import subprocess
import sys

TIA = [sys.executable, "-m", "tia"]


def tia(*words, input="", env=None, cwd=None, timeout=240):
    """The finished process, with its output as text. `input` is text or bytes."""
    done = subprocess.run(
        [*TIA, *map(str, words)],
        input=input.encode() if isinstance(input, str) else input,
        capture_output=True,
        env=os.environ | (env or {}),
        cwd=cwd,
        timeout=timeout,
    )
    return subprocess.CompletedProcess(done.args, done.returncode, done.stdout.decode(), done.stderr.decode())
