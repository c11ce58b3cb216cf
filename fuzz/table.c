// The target for translation tables.
#include <pogo/translation.h>

#include "targets.h"

bool fuzz_table(pogo_embedded_file input, pogo_error *error) {
    fuzz_folder folder;
    input.path = "lang/en.json";
    pogo_translation *words =
        pogo_translation_load(fuzz_mount(&folder, input, NULL), "lang", NULL, error);
    const pogo_placeholder values[] = {{"name", .text = "{name}"}, {0}};
    pogo_translate_with(words, "a", values);
    const bool is_read = words != NULL;
    pogo_translation_free(words);
    return is_read;
}
