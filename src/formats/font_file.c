// Loads a font file.
#include <pogo/load.h>

#include "gfx/text/typeface.h"

pogo_font *pogo_font_load(const pogo_files *files, const char *path,
                          const pogo_font_options *options, pogo_error *error) {
    const pogo_bytes bytes = pogo_bytes_load(files, path, error);
    return bytes.data ? pogo__font_from_bytes(bytes.data, bytes.size, path, options, error) : NULL;
}
