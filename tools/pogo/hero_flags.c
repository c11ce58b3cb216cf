#include "hero_flags.h"

#include <string.h>

void hero_flags_init(hero_flags *flags) {
    *flags = (hero_flags){0};
    flags->table[0] = (pogo_flag){"--set", .value = "NAME=VALUE",
                                  .help = "change a setting of the hero, such as wall_jump=true "
                                          "or gravity=980px/s2; may be repeated",
                                  .list = &flags->assignments};
    flags->table[1] = (pogo_flag){"--hero", .value = "FILE",
                                  .help = "read the hero's settings from `name = value` lines",
                                  .text = &flags->file};
}

void hero_flags_free(hero_flags *flags) {
    pogo_flag_list_free(&flags->assignments);
}

static bool add_file(const char *path, const pogo_files *files, pogo_project *project,
                     pogo_error *error) {
    pogo_bytes bytes = pogo_bytes_load(files, path, error);
    const bool is_read = bytes.data && pogo_project_add_hero(project, (const char *)bytes.data,
                                                             bytes.size, path, error);
    pogo_bytes_free(&bytes);
    return is_read;
}

// In a file, a blank line or a comment would be no mistake.
static bool add_assignment(const char *text, pogo_project *project, pogo_error *error) {
    if (text[strspn(text, " \t")] == '\0' || strchr(text, '#')) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "--set: expected a setting as name=value, not \"%s\"", text);
    }
    return pogo_project_add_hero(project, text, strlen(text), "--set", error);
}

bool hero_flags_add(const hero_flags *flags, const pogo_files *files, pogo_project *project,
                    pogo_error *error) {
    bool is_added = !flags->file || add_file(flags->file, files, project, error);
    for (size_t i = 0; is_added && i < flags->assignments.count; i++) {
        is_added = add_assignment(flags->assignments.items[i], project, error);
    }
    return is_added;
}

bool hero_flags_apply(const hero_flags *flags, const pogo_files *files,
                      pogo_controller_settings *settings, pogo_error *error) {
    pogo_platformer_options rules = {.settings = settings};
    pogo_project *project = pogo_project_create_from_text(NULL, 0, NULL, error);
    const bool is_read = project && hero_flags_add(flags, files, project, error) &&
                         pogo_platformer_read_project(project, NULL, &rules, error);
    if (is_read) {
        *settings = *rules.settings;
    }
    pogo_project_free(project);
    return is_read;
}
