// Reads what an export put into the program.
#include "app/retail.h"

#include "gfx/text/font.h"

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
    if (pogo__carried_files.embedded_count == 0) {
        return true;
    }
    const pogo_font_options options = {.size = FONT_SIZE, .sharp = true};
    *font = pogo_font_load(&pogo__carried_files, "font", &options, error);
    if (*font) {
        pogo__font_pass_for_system(*font);
    }
    return *font != NULL;
}
