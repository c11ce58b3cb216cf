// Loads a font file.
#include <pogo/load.h>

#include "formats/bmfont/bmfont.h"
#include "formats/files.h"
#include "gfx/text/freetype.h"

pogo_font *pogo_font_load(const pogo_files *files, const char *path,
                          const pogo_font_options *options, pogo_error *error) {
    pogo_bytes bytes = pogo_bytes_load(files, path, error);
    pogo__typeface typeface;
    if (bytes.data && pogo__is_bmfont(&bytes)) {
        const bool is_open = pogo__bmfont_open(files, path, bytes, options, &typeface, error);
        pogo_bytes_free(&bytes);
        return is_open ? pogo__font_create(&typeface, error) : NULL;
    }
    if (!bytes.data || !pogo__freetype_open(bytes, path, options, &typeface, error)) {
        return NULL;
    }
    if (!pogo__freetype_has_unicode(&typeface)) {
        pogo__files_warn(files, "%s: has no Unicode map, so only its ASCII characters are used",
                         path);
    }
    return pogo__font_create(&typeface, error);
}
