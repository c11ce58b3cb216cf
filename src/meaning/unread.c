// Lists the names that nothing was made of. Names that share a word share a line.
#include <string.h>

#include "meaning/census.h"

enum {
    MAX_LINES = 40, // past this, the last line holds all the rest
    SHORTEST_STEM = 3,
};

typedef struct line {
    const char *source;
    pogo__words words; // of its first name
    pogo__array names; // of const char *
    int32_t count;
} line;

typedef struct listing {
    line lines[MAX_LINES];
    size_t count;
    bool is_full;
    pogo__notes *notes;
} listing;

// "bush_1", "Bush 2" and "big bush" do, but "Tile Layer 1" and "Top Layer" do not.
static bool share_a_word(pogo__words a, pogo__words b) {
    if (strcmp(a.text, b.text) == 0) {
        return true;
    }
    while (
        pogo__words_take(&a, "layer, object, entity, zone, area, left, right, top, big, small")) {
    }
    for (pogo__span rest = pogo__span_of(a.text), word; rest.length > 0;) {
        pogo__span_split(rest, ' ', &word, &rest);
        const bool is_number = word.length > 0 && word.start[0] >= '0' && word.start[0] <= '9';
        if (word.length >= SHORTEST_STEM && !is_number &&
            pogo__words_contain(&b, pogo__words_of_span(word).text)) {
            return true;
        }
    }
    return false;
}

static line *find_line(listing *list, const char *source, const char *name) {
    const pogo__words words = pogo__words_of(name);
    for (size_t i = 0; i < list->count; i++) {
        line *like = &list->lines[i];
        if (strcmp(like->source, source) == 0 && share_a_word(like->words, words)) {
            return like;
        }
    }
    if (list->count == MAX_LINES) {
        list->is_full = true;
        return &list->lines[MAX_LINES - 1];
    }
    list->lines[list->count] = (line){.source = source, .words = words};
    return &list->lines[list->count++];
}

// By a name or by a guess.
static bool is_partly_read(const pogo__census_layer *layer) {
    for (size_t i = 0; i < layer->group_count; i++) {
        if (layer->groups[i].role != POGO_ROLE_SCENERY && !layer->groups[i].meaning.is_of_layer) {
            return true;
        }
    }
    return false;
}

static bool add_group(listing *list, const pogo__group *group, bool shares_layer) {
    const pogo__handle handle =
        shares_layer ? pogo__group_tile_handle(group) : pogo__group_handle(group);
    const char *name = pogo__handle_name(&handle);
    if (shares_layer && handle.name == group->layer->name) {
        pogo__doubt(list->notes, TOPIC_UNREAD, NO_READING, pogo__as(name, POGO_ROLE_SOLID),
                    "what has no name on layer \"%s\" is taken as scenery", name);
        return true;
    }
    line *into = find_line(list, handle.source, name);
    into->count += group->unread_count;
    const char **names = into->names.items;
    for (size_t i = into->names.count; i-- > 0;) {
        if (strcmp(names[i], name) == 0) {
            return true;
        }
    }
    names = pogo__array_add(&into->names, 1, sizeof name, list->notes->error);
    if (names) {
        *names = handle.name ? handle.name : pogo__notes_print(list->notes, "%s", name);
    }
    return names != NULL;
}

static pogo_unread publish(const listing *list, size_t index) {
    const line *from = &list->lines[index];
    const bool is_the_rest = list->is_full && index == MAX_LINES - 1;
    const char *const *names = from->names.items;
    const size_t count = from->names.count;
    pogo__notes *notes = list->notes;
    pogo_unread unread = {
        .source = is_the_rest ? "other names" : from->source,
        .names = pogo__arena_copy(notes->texts, names, count * sizeof *names, notes->error),
        .name_count = (int32_t)count,
        .count = from->count,
    };
    notes->has_failed |= !unread.names;
    if (count <= 2) {
        unread.text = pogo__notes_print(notes, "\"%s%s%s\"", names[0], count > 1 ? "\" and \"" : "",
                                        count > 1 ? names[1] : "");
    } else {
        unread.text = pogo__notes_print(notes, "\"%s\" and %zu %s", names[0], count - 1,
                                        is_the_rest ? "more" : "like it");
    }
    return unread;
}

bool pogo__list_unread(const pogo__census *census, const pogo_unread **unread, int32_t *count) {
    pogo__notes *notes = census->notes;
    listing list = {.notes = notes};
    bool is_sound = true;
    for (int32_t i = 0; i < census->layer_count; i++) {
        const pogo__census_layer *layer = &census->layers[i];
        const bool is_shared = is_partly_read(layer);
        for (size_t k = 0; is_sound && k < layer->group_count; k++) {
            const pogo__group *group = &layer->groups[k];
            is_sound = group->unread_count == 0 || add_group(&list, group, is_shared);
        }
    }
    pogo_unread *lines =
        is_sound ? pogo__arena_allocate(notes->texts, list.count, sizeof *lines, notes->error)
                 : NULL;
    for (size_t i = 0; i < list.count; i++) {
        if (lines) {
            lines[i] = publish(&list, i);
        }
        pogo__array_free(&list.lines[i].names);
    }
    *unread = lines;
    *count = (int32_t)list.count;
    return lines != NULL;
}
