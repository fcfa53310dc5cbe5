"""What a worker process is asked to think in the tests. It has to be able to import them."""

import os


def crash_once(match, marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return os.getpid(), match.history


def play_on(match):
    match.play(*match.waiting_for(), match.legal_moves(*match.waiting_for())[0])
    return match.history
