/* Where the program's own files are, whether it is installed or runs from the build folder. */
#pragma once

#include <glib.h>

/* @relative, from the folder that holds the program. The caller frees it. */
char *rps_paths_beside_program (const char *relative);

/* Sets the locale, and tells gettext where the catalogues are. Call it before any thread starts. */
void rps_paths_set_up_translations (void);
