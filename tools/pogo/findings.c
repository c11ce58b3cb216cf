#include "findings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "shortage.h"
#include "text_buffer.h"

const pogo_platformer_info *room_info(const pogo_platformer *platformer, int32_t room) {
    const pogo_platformer *found = pogo_platformer_room(platformer, room);
    return found ? pogo_platformer_describe(found) : NULL;
}

const pogo_controller_settings *settings_of(const pogo_platformer *platformer) {
    return pogo_controller_describe(pogo_platformer_describe(platformer)->controller);
}

bool list_changes(const pogo_platformer *platformer, char text[SETTINGS_TEXT_SIZE]) {
    const pogo_controller_settings *settings = settings_of(platformer);
    const pogo_controller_settings usual = pogo_controller_defaults();
    text[0] = '\0';
    for (size_t i = 0; pogo_setting_at(i); i++) {
        const pogo_setting *setting = pogo_setting_at(i);
        const float value = pogo_setting_get(setting, settings);
        if (value == pogo_setting_get(setting, &usual)) {
            continue;
        }
        const size_t length = strlen(text);
        const char *gap = length > 0 ? " " : "";
        if (setting->type == POGO_SETTING_SWITCH) {
            snprintf(text + length, SETTINGS_TEXT_SIZE - length, "%s%s=%s", gap, setting->name,
                     value != 0 ? "true" : "false");
        } else {
            snprintf(text + length, SETTINGS_TEXT_SIZE - length, "%s%s=%g", gap, setting->name,
                     (double)value);
        }
    }
    return text[0] != '\0';
}

// What was found in all the rooms of a game, with each name once.
typedef struct tally {
    pogo_role_finding *items;
    int32_t count;
} tally;

// Each kind has a line of its own.
static const char *title_of(const pogo_role_finding *finding) {
    return finding->kind ? finding->kind : pogo_role_name(finding->role);
}

static bool share_a_line(const pogo_role_finding *a, const pogo_role_finding *b) {
    return a->role == b->role && strcmp(title_of(a), title_of(b)) == 0;
}

static void add_finding(tally *all, const pogo_role_finding *found) {
    for (pogo_role_finding *known = all->items; known < all->items + all->count; known++) {
        if (share_a_line(known, found) && strcmp(known->source, found->source) == 0 &&
            strcmp(known->name, found->name) == 0) {
            known->count += found->count;
            return;
        }
    }
    all->items[all->count++] = *found;
}

// It is empty if memory runs out.
static tally tally_findings(const pogo_platformer *platformer) {
    size_t most = 1;
    for (int32_t i = 0; room_info(platformer, i); i++) {
        most += (size_t)room_info(platformer, i)->finding_count;
    }
    tally all = {calloc(most, sizeof *all.items), 0};
    if (!all.items) {
        note_shortage();
    }
    for (int32_t i = 0; all.items && room_info(platformer, i); i++) {
        const pogo_platformer_info *room = room_info(platformer, i);
        for (int32_t k = 0; k < room->finding_count; k++) {
            add_finding(&all, &room->findings[k]);
        }
    }
    return all;
}

static void print_line(FILE *stream, tally all, int32_t first) {
    fprintf(stream, "  %s:", title_of(&all.items[first]));
    for (int32_t i = first; i < all.count; i++) {
        const pogo_role_finding *found = &all.items[i];
        if (!share_a_line(found, &all.items[first])) {
            continue;
        }
        fprintf(stream, "%s %s", i == first ? "" : ",", found->source);
        if (found->name[0]) {
            fprintf(stream, " \"%s\"", found->name);
        }
        if (found->count > 1) {
            fprintf(stream, " (%" PRId32 ")", found->count);
        }
    }
    fputc('\n', stream);
}

static void print_role(FILE *stream, tally all, pogo_role role) {
    for (int32_t i = 0; i < all.count; i++) {
        int32_t first = 0;
        while (!share_a_line(&all.items[first], &all.items[i])) {
            first++;
        }
        if (first == i && all.items[i].role == role) {
            print_line(stream, all, i);
        }
    }
}

static void print_heading(FILE *stream, const pogo_platformer_info *info) {
    const pogo_level_info *level = pogo_level_describe(info->level);
    if (info->room_count > 1) {
        fprintf(stream, "%s, level %s: the start of a world of %" PRId32 " rooms\n", level->path,
                level->name, info->room_count);
        return;
    }
    const pogo_irect cells = pogo_grid_bounds(info->grid);
    const bool is_one_of_many = level->level_count > 1;
    fprintf(stream, "%s%s%s: %" PRId32 " by %" PRId32 " tiles\n", level->path,
            is_one_of_many ? ", level " : "", is_one_of_many ? level->name : "", cells.width,
            cells.height);
}

void print_findings(FILE *stream, const pogo_platformer *platformer, const pogo_project *project) {
    const pogo_platformer_info *info = pogo_platformer_describe(platformer);
    print_heading(stream, info);
    const char *project_path = pogo_project_describe(project)->path;
    if (project_path) {
        fprintf(stream, "  project: %s\n", project_path);
    }
    const tally all = tally_findings(platformer);
    for (int32_t role = POGO_ROLE_SOLID; role <= POGO_ROLE_CUSTOM; role++) {
        print_role(stream, all, (pogo_role)role);
    }
    print_role(stream, all, POGO_ROLE_SCENERY);
    free(all.items);
    if (info->total_exits == 0) {
        fputs("  exit: none, so it cannot be won; --goal NAME or --goal X,Y gives it one\n",
              stream);
    }
    char changes[SETTINGS_TEXT_SIZE];
    if (list_changes(platformer, changes)) {
        fprintf(stream, "  hero: %s\n", changes);
    }
}

// Plain words cannot be at fault.
static bool may_be_faulty(const pogo_property *property) {
    return property->type == POGO_PROPERTY_STRING &&
           (strpbrk(property->text, "[>") || strstr(property->name, "if") ||
            strstr(property->name, "If"));
}

static bool has_texts_to_check(const pogo_platformer *platformer) {
    for (int32_t r = 0; room_info(platformer, r); r++) {
        const pogo_platformer_info *room = room_info(platformer, r);
        for (int32_t i = 0; i < room->thing_count; i++) {
            const pogo_properties properties = room->things[i].properties;
            for (int32_t k = 0; k < properties.count; k++) {
                if (may_be_faulty(&properties.items[k])) {
                    return true;
                }
            }
        }
    }
    return false;
}

static void print_warning(const char *message, void *user) {
    (void)user;
    text_buffer text = {0};
    text_add_plainly(&text, message);
    fprintf(stderr, "pogo: warning: %s\n", text_of(&text));
    text_free(&text);
}

// A kit loads the level's pictures, which a check does not otherwise need.
void warn_of_texts(const pogo_platformer *platformer) {
    if (!has_texts_to_check(platformer)) {
        return;
    }
    const pogo_kit_options options = {
        .files = disk_files(), .on_warning = print_warning, .checks_texts = true};
    pogo_error error;
    pogo_kit *kit = pogo_kit_create(platformer, &options, &error);
    if (!kit) {
        pogo_error_set(&error, error.code, "what signs say was not checked: %s", error.message);
        print_warning(error.message, NULL);
    }
    pogo_kit_free(kit);
}
