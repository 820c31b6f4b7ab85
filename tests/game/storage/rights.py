"""Takes rights away for a while, in each system's own way."""

import ctypes
import sys
from contextlib import ExitStack, contextmanager

# Windows' rights. In a folder, to write is to add a file, and to append is to add a folder.
_READ, _WRITE, _APPEND, _DELETE_INSIDE = 0x1, 0x2, 0x4, 0x40
_READ_CONTROL, _WRITE_DAC = 0x20000, 0x40000
_SHARE_ALL, _OPEN_EXISTING, _FOLDERS_TOO, _DACL = 7, 3, 0x2000000, 4


@contextmanager
def read_only(folder):
    with ExitStack() as stack:
        for path in [folder, *folder.glob("*")]:
            # Windows takes no notice of a folder's read-only mark.
            if sys.platform == "win32" and path.is_dir():
                stack.enter_context(_denying(path, _WRITE | _APPEND | _DELETE_INSIDE))
            else:
                stack.enter_context(_with_mode(path, 0o555))
        yield


def out_of_reach(file):
    if sys.platform == "win32":
        return _denying(file, _READ | _WRITE | _APPEND)
    return _with_mode(file, 0)


@contextmanager
def _with_mode(path, mode):
    before = path.stat().st_mode
    path.chmod(before & mode)
    try:
        yield
    finally:
        path.chmod(before)


@contextmanager
def _denying(path, rights):
    """Under Wine icacls does nothing, and a barred file can't be opened again to unbar it."""
    kernel, anything_to_anyone = ctypes.WinDLL("kernel32"), "(A;OICI;FA;;;WD)"
    kernel.CreateFileW.restype = ctypes.c_void_p
    how = _READ_CONTROL | _WRITE_DAC, _SHARE_ALL, None, _OPEN_EXISTING, _FOLDERS_TOO, None
    handle = ctypes.c_void_p(kernel.CreateFileW(str(path), *how))
    _set_access_list(handle, f"(D;;{rights:#x};;;WD){anything_to_anyone}")
    try:
        yield
    finally:
        _set_access_list(handle, anything_to_anyone)
        kernel.CloseHandle(handle)


def _set_access_list(handle, entries):
    windows, descriptor = ctypes.windll.advapi32, ctypes.c_void_p()
    parse = windows.ConvertStringSecurityDescriptorToSecurityDescriptorW
    assert parse(f"D:P{entries}", 1, ctypes.byref(descriptor), None)
    assert windows.SetKernelObjectSecurity(handle, _DACL, descriptor)
    ctypes.windll.kernel32.LocalFree(descriptor)
