"""A PyInstaller runtime hook: the app ends when the process that started it is killed.

A one-file program is two processes. The one that the player starts only unpacks the app, runs
it and waits, so killing that one would otherwise leave the app and its AI worker running.
"""


def _end_with_unpacker() -> None:
    # A hook shares its globals with the app's own script, so it imports in here.
    import sys

    if sys.platform == "win32":
        import _winapi
        import os
        import threading

        def wait() -> None:
            parent = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, os.getppid())
            _winapi.WaitForSingleObject(parent, _winapi.INFINITE)
            os._exit(1)

        threading.Thread(target=wait, daemon=True).start()
    elif sys.platform == "linux":
        import ctypes
        import signal

        set_parent_death_signal = 1
        ctypes.CDLL(None).prctl(set_parent_death_signal, signal.SIGKILL)


_end_with_unpacker()
