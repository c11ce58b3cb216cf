// Loads a font file.
#include <pogo/load.h>

#include "formats/files.h"
#include "gfx/text/freetype.h"

pogo_font *pogo_font_load(const pogo_files *files, const char *path,
                          const pogo_font_options *options, pogo_error *error) {
    const pogo_bytes bytes = pogo_bytes_load(files, path, error);
    pogo__typeface typeface;
    if (!bytes.data || !pogo__freetype_open(bytes, path, options, &typeface, error)) {
        return NULL;
    }
    if (!pogo__freetype_has_unicode(&typeface)) {
        pogo__files_warn(files, "%s: has no Unicode map, so only its ASCII characters are used",
                         path);
    }
    return pogo__font_create(&typeface, error);
}
