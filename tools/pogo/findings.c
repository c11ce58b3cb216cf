#include "findings.h"

#include <inttypes.h>
#include <string.h>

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

static void print_role(FILE *stream, const pogo_platformer_info *info, pogo_role role) {
    bool is_first = true;
    for (int32_t i = 0; i < info->finding_count; i++) {
        const pogo_role_finding *found = &info->findings[i];
        if (found->role != role) {
            continue;
        }
        if (is_first) {
            fprintf(stream, "  %s:", pogo_role_name(role));
        }
        fprintf(stream, "%s %s", is_first ? "" : ",", found->source);
        if (found->name[0]) {
            fprintf(stream, " \"%s\"", found->name);
        }
        if (found->count > 1) {
            fprintf(stream, " (%" PRId32 ")", found->count);
        }
        is_first = false;
    }
    if (!is_first) {
        fputc('\n', stream);
    }
}

void print_findings(FILE *stream, const pogo_platformer *platformer, const pogo_project *project) {
    const pogo_platformer_info *info = pogo_platformer_describe(platformer);
    const pogo_level_info *level = pogo_level_describe(info->level);
    const pogo_irect cells = pogo_grid_bounds(info->grid);
    const bool is_one_of_many = level->level_count > 1;
    fprintf(stream, "%s%s%s: %" PRId32 " by %" PRId32 " tiles\n", level->path,
            is_one_of_many ? ", level " : "", is_one_of_many ? level->name : "", cells.width,
            cells.height);
    const char *project_path = pogo_project_describe(project)->path;
    if (project_path) {
        fprintf(stream, "  project: %s\n", project_path);
    }
    for (int32_t role = POGO_ROLE_SOLID; role <= POGO_ROLE_CUSTOM; role++) {
        print_role(stream, info, (pogo_role)role);
    }
    print_role(stream, info, POGO_ROLE_SCENERY);
    if (info->exit_count == 0) {
        fputs("  exit: none, so it cannot be won; --goal NAME or --goal X,Y gives it one\n",
              stream);
    }
    char changes[SETTINGS_TEXT_SIZE];
    if (list_changes(platformer, changes)) {
        fprintf(stream, "  hero: %s\n", changes);
    }
}
