// Applies a frame's typing to a string.
#include <pogo/frame.h>

#include <string.h>

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static size_t without_last_character(const char *text, size_t length) {
    while (length > 0 && continues_character(text[length - 1])) {
        length--;
    }
    return length > 0 ? length - 1 : 0;
}

bool pogo_frame_edit_text(const pogo_frame *frame, char *text, size_t size, const char *allowed) {
    bool is_changed = false;
    for (const char *typed = frame->typed; typed && *typed;) {
        char character[sizeof(uint32_t) + 1] = {*typed++};
        size_t bytes = 1;
        while (bytes < sizeof(uint32_t) && continues_character(*typed)) {
            character[bytes++] = *typed++;
        }
        const size_t length = strlen(text);
        if (character[0] == '\b') {
            text[without_last_character(text, length)] = '\0';
            is_changed = is_changed || length > 0;
        } else if ((unsigned char)character[0] >= ' ' && length + bytes < size &&
                   (!allowed || strstr(allowed, character))) {
            memcpy(text + length, character, bytes + 1);
            is_changed = true;
        }
    }
    return is_changed;
}
