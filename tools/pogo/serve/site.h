// The files of a web export, in a zip or a folder.
#ifndef POGO_TOOL_SERVE_SITE_H
#define POGO_TOOL_SERVE_SITE_H

#include <pogo/pogo.h>

// Reads the file `name` afresh, so that a reload shows the latest export. Fails with
// POGO_ERROR_NOT_FOUND for any name that is hidden or leads out of the site, even by a link.
pogo_bytes site_read(const char *site, const char *name, pogo_error *error);

#endif
