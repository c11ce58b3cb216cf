// Reads what an export put into the program.
#include "app/retail.h"

#include "formats/files.h"

enum {
    FONT_SIZE = 12, // the size at which the built-in font takes the system's characters
};

bool pogo__is_retail(void) {
    return pogo__retail_files.embedded != NULL;
}

pogo_image *pogo__retail_icon(void) {
    return pogo__is_retail() ? pogo_image_load(&pogo__retail_files, "icon.png", NULL) : NULL;
}

bool pogo__retail_font(pogo_font **font, pogo_error *error) {
    *font = NULL;
    if (!pogo__is_retail() || !pogo__file_exists(&pogo__retail_files, "font")) {
        return true;
    }
    const pogo_font_options options = {.size = FONT_SIZE, .sharp = true};
    *font = pogo_font_load(&pogo__retail_files, "font", &options, error);
    return *font != NULL;
}
