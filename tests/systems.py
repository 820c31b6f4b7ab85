"""Where systems differ. A test is skipped only where its subject doesn't exist."""

import sys
from pathlib import Path

import pytest

# The variables that name the folder for temporary files: Unix's, and Windows' two.
TEMPORARY = ("TMPDIR", "TMP", "TEMP")
# Seconds to wait for what takes a moment on an idle machine. Only a test that fails waits them out.
PATIENCE = 60


def _not_on_windows(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=reason)


with_x11 = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux can lack a display or X11"
)
with_sound_server = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux has a sound server"
)
with_qts_print_dialog = pytest.mark.skipif(
    sys.platform != "linux", reason="only on Linux does Qt draw the print dialog"
)
with_session_bus = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this bus")
with_dev_full = pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full")
with_bash = _not_on_windows("these scripts are not for Windows")
with_closed_streams = _not_on_windows("Windows' shell can't close a stream")
with_size_limits = _not_on_windows("Windows has no limit on a file's size")
with_open_files_deleted = _not_on_windows("Windows lets nobody delete an open database")
