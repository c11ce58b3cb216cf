#include "platformer/remarks.h"

#include <string.h>

pogo__remarks pogo__remarks_of(const pogo_platformer *platformer) {
    const pogo_platformer_info *info = pogo_platformer_describe(platformer);
    return (pogo__remarks){.info = info, .world = info->room_count > 1 ? platformer : NULL};
}

// NULL past the last.
static const pogo_platformer_info *room_in_hand(const pogo__remarks *list) {
    if (!list->world) {
        return list->room == 0 ? list->info : NULL;
    }
    const pogo_platformer *room = pogo_platformer_room(list->world, list->room);
    return room ? pogo_platformer_describe(room) : NULL;
}

static bool take_any(pogo__remarks *list, pogo__remark *remark) {
    const pogo_platformer_info *room = room_in_hand(list);
    while (room && list->next == room->doubt_count + room->unread_count) {
        list->room++;
        list->next = 0;
        room = room_in_hand(list);
    }
    if (!room) {
        return false;
    }
    const int32_t index = list->next++;
    if (index < room->doubt_count) {
        const char *name = list->world ? pogo_level_describe(room->level)->name : NULL;
        *remark = (pogo__remark){.doubt = &room->doubts[index], .room = name};
    } else {
        *remark = (pogo__remark){.unread = &room->unread[index - room->doubt_count]};
    }
    return true;
}

static bool are_alike(const pogo__remark *a, const pogo__remark *b) {
    if (a->doubt || b->doubt) {
        return a->doubt && b->doubt && strcmp(a->doubt->text, b->doubt->text) == 0;
    }
    return strcmp(a->unread->source, b->unread->source) == 0 &&
           strcmp(a->unread->names[0], b->unread->names[0]) == 0;
}

// Rooms share their names, so most of what one has to tell another has told.
static bool is_repeat(const pogo__remarks *list, const pogo__remark *last) {
    pogo__remarks first = {.info = list->info, .world = list->world};
    pogo__remark other;
    while (take_any(&first, &other) && !are_alike(&other, last)) {
    }
    return first.room != list->room || first.next != list->next;
}

bool pogo__remarks_next(pogo__remarks *list, pogo__remark *remark) {
    while (take_any(list, remark)) {
        if (!list->world || !is_repeat(list, remark)) {
            return true;
        }
    }
    return false;
}
