#include "meaning/notes.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"

enum {
    TEXT_SIZE = 512,
    LONGEST_CHARACTER = 4,
};

pogo_reading pogo__as(const char *name, pogo_role role) {
    return (pogo_reading){.override = {.name = name && name[0] ? name : NULL, .role = role}};
}

const char *pogo__role_phrase(pogo_role role) {
    static const char *const phrases[] = {
        [POGO_ROLE_LADDER] = "a ladder", [POGO_ROLE_HAZARD] = "a hazard",
        [POGO_ROLE_START] = "the start", [POGO_ROLE_EXIT] = "the exit",
        [POGO_ROLE_COIN] = "a coin",     [POGO_ROLE_SPRING] = "a spring",
        [POGO_ROLE_KEY] = "a key",       [POGO_ROLE_CHECKPOINT] = "a checkpoint",
        [POGO_ROLE_DOOR] = "a door",     [POGO_ROLE_PLATFORM] = "a moving platform",
        [POGO_ROLE_ENEMY] = "an enemy",  [POGO_ROLE_CUSTOM] = NULL,
    };
    return phrases[role] ? phrases[role] : pogo_role_name(role);
}

static void *keep(pogo__notes *notes, const void *data, size_t size) {
    void *copy = pogo__arena_copy(notes->texts, data, size, notes->error);
    notes->has_failed |= !copy;
    return copy;
}

static const char *keep_text(pogo__notes *notes, const char *text) {
    const char *copy = text ? keep(notes, text, strlen(text)) : NULL;
    return copy || !text ? copy : "";
}

// Cuts a text that is too long between characters.
static void POGO_PRINTF(2, 0) print(char text[TEXT_SIZE], const char *format, va_list values) {
    char whole[TEXT_SIZE + LONGEST_CHARACTER];
    vsnprintf(whole, sizeof whole, format, values);
    pogo__text_copy(text, TEXT_SIZE, whole);
}

const char *pogo__notes_print(pogo__notes *notes, const char *format, ...) {
    char text[TEXT_SIZE];
    va_list values;
    va_start(values, format);
    print(text, format, values);
    va_end(values);
    return keep_text(notes, text);
}

static const pogo_reading *keep_reading(pogo__notes *notes, pogo_reading reading) {
    const char *name = reading.override.name;
    if (name) {
        const char *kind = reading.override.kind;
        reading.text = pogo__notes_print(notes, "%s is %s", name,
                                         kind ? kind : pogo__role_phrase(reading.override.role));
    } else if (reading.route_field) {
        reading.text = pogo__notes_print(notes, "%s is a route", reading.route_field);
    }
    reading.override.name = keep_text(notes, name);
    reading.route_field = keep_text(notes, reading.route_field);
    return reading.text ? keep(notes, &reading, sizeof reading) : NULL;
}

void pogo__doubt(pogo__notes *notes, pogo__topic topic, pogo_reading taken, pogo_reading other,
                 const char *format, ...) {
    char text[TEXT_SIZE];
    va_list values;
    va_start(values, format);
    print(text, format, values);
    va_end(values);
    size_t place = 0;
    for (size_t i = 0; i < notes->count; i++) {
        if (strcmp(notes->doubts[i].text, text) == 0) {
            return;
        }
        place += notes->topics[i] <= topic;
    }
    notes->has_more |= notes->count == MAX_DOUBTS;
    if (place == MAX_DOUBTS) {
        return;
    }
    notes->count += notes->count < MAX_DOUBTS;
    for (size_t i = notes->count - 1; i > place; i--) {
        notes->doubts[i] = notes->doubts[i - 1];
        notes->topics[i] = notes->topics[i - 1];
    }
    notes->topics[place] = topic;
    notes->doubts[place] = (pogo_doubt){.text = keep_text(notes, text)};
    notes->doubts[place].taken = keep_reading(notes, taken);
    notes->doubts[place].other = keep_reading(notes, other);
}

bool pogo__notes_finish(pogo__notes *notes, const pogo_doubt **doubts, int32_t *count) {
    if (notes->has_more) {
        notes->doubts[MAX_DOUBTS - 1] =
            (pogo_doubt){.text = "there are more doubts, which show once these are settled"};
    }
    *doubts = keep(notes, notes->doubts, notes->count * sizeof *notes->doubts);
    *count = (int32_t)notes->count;
    return !notes->has_failed;
}
