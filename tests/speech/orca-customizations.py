"""Orca runs this file as it starts, if it is in its settings folder.

Orca then prints what it would say, a line at a time. It answers each line on its standard input
with an empty one, once it has dealt with all that the programs on the desktop have done so far.
"""

import os

from gi.repository import Atspi, GLib
from orca import settings, speech

PATIENCE_MS = 60000


def print_speech(text, *how):
    if text.strip():
        print(" ".join(text.split()), flush=True)


def on_question(source, condition):
    if not os.read(source, 1):
        return GLib.SOURCE_REMOVE

    # A program's reply comes after the events that it has sent.
    for program in Atspi.get_desktop(0):
        try:
            if program is not None and program.get_process_id() != os.getpid():
                program.get_id()
        except GLib.Error:
            pass  # It has just quit.

    # Orca works through its queue of events at a higher priority.
    GLib.idle_add(lambda: print(flush=True), priority=GLib.PRIORITY_LOW)

    return GLib.SOURCE_CONTINUE


speech._speak = print_speech
settings.enableKeyEcho = False

# On a busy machine, Orca would take a game that needs 0.8 s to reply for dead, and drop its news.
Atspi.set_timeout(PATIENCE_MS, PATIENCE_MS)
settings.timeoutTime = 0

GLib.io_add_watch(0, GLib.PRIORITY_LOW, GLib.IO_IN | GLib.IO_HUP, on_question)
