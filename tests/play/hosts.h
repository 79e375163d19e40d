/* Several hosts on one machine, each a network namespace. They belong to a user namespace, so this
 * needs no root and leaves the machine's own networks alone. */
#pragma once

#include <glib.h>

/* Call first in main(). It starts the program again in a user namespace, if the system has them. */
void hosts_enter (char *argv[]);

/* FALSE if it has none, and then the test is skipped. */
gboolean hosts_are_possible (void);

/* Both move this thread there, and with it the threads and programs that it then starts. */
int hosts_make (void);
void hosts_go_to (int host);
