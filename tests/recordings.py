"""A replay on the disk at once, where the app would spread the work over frames."""

from game.host.recording import Recording


def keep_replay(session):
    recording = Recording(session)
    for _ in recording.pack():
        pass
    recording.write()
