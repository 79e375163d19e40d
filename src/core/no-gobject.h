/* The build puts this before every file of the core. The headers of GObject and GIO lie in
 * GLib's own folder, so leaving them out of the dependencies would not keep them out. */
#pragma once

#pragma GCC poison GType
