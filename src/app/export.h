/* Exporting the history, from the menu and from the command line. */
#pragma once

#include <adwaita.h>

#include "model/history-file.h"

/* Asks where to, writes in another thread, and tells in @toasts how it went. */
void rps_export_ask (AdwToastOverlay *toasts, RpsHistoryFile *history);

/* For --export. @target is a file or "-". It needs no display, and returns the exit status. */
int rps_export_run (const char *target);
