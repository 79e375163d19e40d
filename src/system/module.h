/* Sound and the guests' server are modules, because the libraries that they need would add a tenth
 * to the memory of every start. Each exports one table of functions. */
#pragma once

#include <gmodule.h>

/* The table called @symbol in the module roshambo-@name, which then stays loaded. */
gconstpointer rps_module_load (const char *name, const char *symbol, GError **error);
