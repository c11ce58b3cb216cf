// Whole files, with the C library alone.
#ifndef POGO_SIM_DISK_H
#define POGO_SIM_DISK_H

#include "core/memory.h"

// Adds all of a file to `bytes`. Fails with POGO_ERROR_LIMIT once it has read more than `limit`.
bool pogo__disk_read_into(const char *path, size_t limit, pogo__array *bytes, pogo_error *error);

// Replaces a file whole, or leaves it as it was. A device or a pipe is simply written to.
bool pogo__disk_replace(const char *path, const void *data, size_t size, pogo_error *error);

// Sets the error "PATH: cannot VERB: cause" from errno, and returns false.
bool pogo__disk_fail(const char *path, const char *verb, pogo_error *error);

#endif
