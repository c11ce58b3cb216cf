// Gives each lock a colour, which its keys and doors share.
#include "kit/kit.h"
#include "meaning/words.h"

static const struct {
    const char *word;
    uint32_t color;
} palette[] = {
    {" yellow ", 0xffd24a}, {" blue ", 0x6cb8ff},   {" red ", 0xff6a60},
    {" green ", 0x86dc5a},  {" purple ", 0xc08cff}, {" orange ", 0xff9a48},
    {" pink ", 0xffa0c8},   {" silver ", 0xffffff}, {" gold ", 0xffd24a},
};

enum {
    DISTINCT_COLORS = COUNT_OF(palette) - 1,
};

static void take_named_color(const char *name, pogo_color *color) {
    const pogo__words words = pogo__words_of(name);
    for (size_t i = 0; i < COUNT_OF(palette); i++) {
        if (pogo__words_contain(&words, palette[i].word)) {
            *color = pogo_color_rgb(palette[i].color);
        }
    }
}

// A "Red door" should not be painted blue.
static void take_label_color(const pogo_thing *door, pogo_color *color) {
    if (door->object) {
        take_named_color(door->object->class_name, color);
        take_named_color(door->object->name, color);
    }
    for (int32_t i = 0; i < door->properties.count; i++) {
        const pogo_property *property = &door->properties.items[i];
        take_named_color(property->text, color);
        if (property->type == POGO_PROPERTY_COLOR && property->color.a == UINT8_MAX) {
            *color = property->color;
        }
    }
}

// The first, if there are several; 0 for a key that opens nothing.
static size_t lock_number(uint32_t locks) {
    size_t number = 0;
    while (locks != 0 && !(locks >> number & 1)) {
        number++;
    }
    return number;
}

static void take_room_colors(pogo_color colors[KIT_LOCK_COUNT], const pogo_platformer_info *room) {
    for (int32_t i = 0; i < room->thing_count; i++) {
        const pogo_thing *thing = &room->things[i];
        if (thing->role != POGO_ROLE_KEY && thing->locks != 0) {
            take_label_color(thing, &colors[lock_number(thing->locks)]);
        }
    }
}

void pogo__choose_lock_colors(pogo_kit *kit) {
    for (size_t i = 0; i < KIT_LOCK_COUNT; i++) {
        kit->lock_colors[i] = pogo_color_rgb(palette[i % DISTINCT_COLORS].color);
    }
    for (int32_t i = 0; i < kit->platformer->info.room_count; i++) {
        take_room_colors(kit->lock_colors, &pogo_platformer_room(kit->platformer, i)->info);
    }
}

pogo_color pogo__lock_color(const pogo_kit *kit, uint32_t locks) {
    return kit->lock_colors[lock_number(locks)];
}
