#include "project_lines.h"

#include <string.h>

const char *section_name(project_section section) {
    static const char *const names[] = {"names", "units", "hero", "level"};
    return names[section];
}

bool is_place_role(pogo_role role) {
    return role == POGO_ROLE_START || role == POGO_ROLE_EXIT;
}

static bool needs_quotes(const char *name) {
    static const char *const marks[] = {"“", "‘", "\xC2\xA0", "\xE3\x80\x80"};
    const size_t length = strlen(name);
    bool is_needed =
        length == 0 || name[0] == ' ' || name[length - 1] == ' ' || strpbrk(name, "=#;[]>\"'");
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        is_needed |= strstr(name, marks[i]) != NULL;
    }
    return is_needed;
}

void add_quoted(text_buffer *line, const char *name) {
    const char *quote = needs_quotes(name) ? "\"" : "";
    text_add(line, "%s", quote);
    for (const char *inner = strchr(name, '"'); inner; inner = strchr(name, '"')) {
        text_add(line, "%.*s\"\"", (int)(inner - name), name);
        name = inner + 1;
    }
    text_add(line, "%s%s", name, quote);
}

void add_override_line(text_buffer *line, const pogo_role_override *override, bool is_of_level) {
    if (is_of_level) {
        text_add(line, "%s = ", override->role == POGO_ROLE_START ? "start" : "goal");
    }
    add_quoted(line, override->name);
    if (override->role == POGO_ROLE_CUSTOM) {
        text_add(line, " = " KIND_PREFIX "%s", override->kind);
    } else if (!is_of_level) {
        text_add(line, " = %s", pogo_role_name(override->role));
    }
}

// A cell or an edge says nothing of other levels, as a name does.
static bool is_of_one_level(const pogo_role_override *override) {
    static const char *const edges[] = {"left", "right", "top", "bottom"};
    const char *name = override->name;
    bool is_place = strchr(name, ',') && name[strspn(name, "0123456789-., ")] == '\0';
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        is_place |= strcmp(name, edges[i]) == 0;
    }
    return is_place && is_place_role(override->role);
}

static void add_units_line(text_buffer *line, pogo_units units) {
    const bool is_speed = units.speed != POGO_LENGTH_UNSAID;
    const bool is_in_pixels = (is_speed ? units.speed : units.distance) == POGO_LENGTH_PIXELS;
    text_add(line, "%s = %s", is_speed ? "speed" : "distance", is_in_pixels ? "px" : "tiles");
    if (is_speed) {
        text_add(line, "/%s", units.frame_rate > 0 ? "frame" : "s");
    }
}

reading_line reading_line_make(const pogo_reading *reading) {
    reading_line line = {SECTION_NAMES, {0}};
    if (!reading) {
        return line;
    }
    if (reading->override.name) {
        line.section = is_of_one_level(&reading->override) ? SECTION_LEVEL : SECTION_NAMES;
        add_override_line(&line.text, &reading->override, line.section == SECTION_LEVEL);
    } else if (reading->route_field) {
        add_quoted(&line.text, reading->route_field);
        text_add(&line.text, " = route");
    } else if (reading->setting) {
        line.section = SECTION_HERO;
        text_add(&line.text, "%s", reading->setting);
    } else if (reading->units.speed || reading->units.distance) {
        line.section = SECTION_UNITS;
        add_units_line(&line.text, reading->units);
    }
    if (!is_plain_text(text_of(&line.text))) {
        text_free(&line.text);
    }
    return line;
}
