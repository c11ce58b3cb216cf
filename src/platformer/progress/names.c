// The names of rooms and things in progress. They are never read back, only written again and
// compared.
#include <pogo/hash.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "platformer/progress/progress.h"

// An id of this sort is unique in the whole world, so its thing may move to another room.
static const char entity_word[] = "entity ";

void pogo__pen_span(pogo__pen *pen, pogo__span text) {
    for (size_t i = 0; i < text.length; i++) {
        pen->hash = pogo_hash_add(pen->hash, (uint8_t)text.start[i]);
        if (++pen->length < pen->size) {
            pen->text[pen->length - 1] = text.start[i];
            pen->text[pen->length] = '\0';
        }
    }
}

void pogo__pen_text(pogo__pen *pen, const char *text) {
    pogo__pen_span(pen, pogo__span_of(text));
}

void pogo__pen_integer(pogo__pen *pen, int64_t number) {
    char text[NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "%" PRId64, number);
    pogo__pen_text(pen, text);
}

// A designer's text, as one word.
static void pen_word(pogo__pen *pen, pogo__span text) {
    if (text.length == 0) {
        pogo__pen_text(pen, "%");
    }
    for (const char *at = text.start; at < text.start + text.length; at++) {
        char escape[sizeof "%20"];
        if ((uint8_t)*at <= ' ' || *at == '%' || *at == '\x7f') {
            snprintf(escape, sizeof escape, "%%%02x", (uint8_t)*at);
            pogo__pen_text(pen, escape);
        } else {
            pogo__pen_span(pen, (pogo__span){at, 1});
        }
    }
}

static void pen_cell(pogo__pen *pen, const char *word, int32_t x, int32_t y) {
    pogo__pen_text(pen, word);
    pogo__pen_integer(pen, x);
    pogo__pen_text(pen, ",");
    pogo__pen_integer(pen, y);
}

void pogo__name_room(pogo__pen *pen, const pogo_platformer *room) {
    const pogo_level_info *level = pogo_level_describe(room->info.level);
    pen_word(pen, pogo__span_of(level->id[0] ? level->id : level->name));
}

// Tiled's ids are numbers, and each map counts from 1.
static bool is_entity(const pogo_thing *thing) {
    return thing->object && thing->object->id[strspn(thing->object->id, "0123456789")] != '\0';
}

// It ends with what the thing is, so that a key put where a coin was is not taken too.
void pogo__name_thing(pogo__pen *pen, const pogo_platformer *room, const pogo_thing *thing) {
    if (thing->object && thing->object->id[0]) {
        pogo__pen_text(pen, is_entity(thing) ? entity_word : "object ");
        pen_word(pen, pogo__span_of(thing->object->id));
    } else if (!thing->object && thing->layer) {
        pen_cell(pen, "cell ", thing->cell.x, thing->cell.y);
        pogo__pen_text(pen, " ");
        pen_word(pen, pogo__span_of(thing->layer->name));
    } else {
        const pogo_box box = pogo_box_from_rect(thing->area);
        pen_cell(pen, "at ", fixed_cell(box.left), fixed_cell(box.top));
    }
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    const char *what = kind ? kind->name : pogo_role_name(thing->role);
    pogo__pen_text(pen, " ");
    pen_word(pen, (pogo__span){what, strcspn(what, ",")});
}

uint64_t pogo__room_key(const pogo_platformer *room) {
    pogo__pen pen = {0};
    pogo__name_room(&pen, room);
    return pen.hash;
}

uint64_t pogo__thing_key(uint64_t room, const pogo_platformer *holder, const pogo_thing *thing) {
    pogo__pen pen = {.hash = is_entity(thing) ? 0 : room};
    pogo__name_thing(&pen, holder, thing);
    return pen.hash;
}

uint64_t pogo__key_of_room_name(pogo__span name) {
    pogo__pen pen = {0};
    pogo__pen_span(&pen, name);
    return pen.hash;
}

uint64_t pogo__key_of_thing_name(uint64_t room, pogo__span name) {
    const size_t length = strlen(entity_word);
    const bool is_global = name.length > length && memcmp(name.start, entity_word, length) == 0;
    pogo__pen pen = {.hash = is_global ? 0 : room};
    pogo__pen_span(&pen, name);
    return pen.hash;
}
