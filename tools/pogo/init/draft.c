// In the file, # marks prose, and ; a line that counts once the ; is taken off.
#include "draft.h"

#include <string.h>

static const char heading[] =
    "# How Pogo reads this game's levels. `pogo check` checks all that are listed at the end.\n"
    "# A line that starts with ; counts once you take the ; off.\n";

static const char goal_example[] = ";goal = right  # if every level ends at that edge\n";

static const char names_heading[] =
    "# NAME = ROLE, for a layer, class, object or property, or for tiles: gid:26-51 = solid\n";

static const char units_example[] =
    "# What the numbers in the levels' properties count: px or tiles, by the s or the frame.\n"
    ";speed = px/s\n"
    ";distance = px\n";

static const char hero_example[] =
    "# Until you give him, he is Pogo's own, who jumps 3.5 tiles high and runs 8 a second.\n"
    "# Copy the numbers from your game's source. Units may also be px/frame and px/frame2.\n"
    ";gravity = 980 px/s2\n"
    ";jump_velocity = -300 px/s\n"
    ";run_speed = 130 px/s\n"
    ";width = 12 px\n"
    ";height = 14 px\n"
    ";frame_rate = 60\n"
    ";tile_size = 32  # in those pixels, if the game scales its maps\n"
    ";gravity_first = false  # if a jump's first frame is at its full velocity\n";

void draft_free(draft *file) {
    for (project_section section = 0; section < SECTION_LEVEL; section++) {
        text_free(&file->given[section]);
        text_free(&file->doubts[section]);
    }
    text_free(&file->places);
    text_free(&file->understood);
    text_free(&file->unread);
    text_free(&file->levels);
}

void add_remark(text_buffer *text, const char *label, const char *remark) {
    text_add(text, "# %s", label);
    text_add_plainly(text, remark);
    text_add(text, "\n");
}

bool draft_begin_level(draft *file, const char *path, const char *name, pogo_error *error) {
    if (!is_plain_text(path) || (name && !is_plain_text(name))) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "a level's name is not UTF-8 or holds a control character, so "
                              "pogo.ini cannot list it; rename it");
    }
    text_add(&file->levels, "\n[level ");
    add_quoted(&file->levels, path);
    if (name) {
        text_add(&file->levels, " > ");
        add_quoted(&file->levels, name);
    }
    text_add(&file->levels, "]\n");
    return true;
}

// Adds whole lines, unless another level has brought the same. It frees them.
static bool add_once(text_buffer *text, text_buffer *lines) {
    const char *found = strstr(text_of(text), text_of(lines));
    while (found && found > text_of(text) && found[-1] != '\n') {
        found = strstr(found + 1, text_of(lines));
    }
    if (!found) {
        text_add(text, "%s", text_of(lines));
    }
    text_free(lines);
    return !found;
}

static void add_choice(text_buffer *text, const reading_line *line, const char *remark) {
    if (line->text.length > 0) {
        text_add(text, ";%s%s\n", text_of(&line->text), remark);
    }
}

// Where the two readings go in different sections, the doubt is told in both.
static bool add_doubt_to(draft *file, project_section section, const pogo_doubt *doubt,
                         const reading_line lines[2], text_buffer *own) {
    text_buffer choices = {0};
    if (lines[0].section == section) {
        add_choice(&choices, &lines[0], "  # as it is read");
    }
    if (lines[1].section == section) {
        add_choice(&choices, &lines[1], "");
    }
    const bool has_no_line = lines[0].text.length == 0 && lines[1].text.length == 0;
    if (choices.length == 0 && !(has_no_line && section == SECTION_LEVEL)) {
        return false;
    }
    text_buffer *text = section == SECTION_LEVEL ? own : &file->doubts[section];
    const bool is_new = choices.length == 0 || !strstr(text_of(text), text_of(&choices));
    if (is_new) {
        text_add(text, "%s", section == SECTION_LEVEL ? "" : "\n");
        add_remark(text, "Doubt: ", doubt->text);
        text_add(text, "%s", text_of(&choices));
    }
    text_free(&choices);
    return is_new;
}

static void add_doubt(draft *file, const pogo_doubt *doubt, text_buffer *own) {
    reading_line lines[] = {reading_line_make(doubt->taken), reading_line_make(doubt->other)};
    bool is_new = false;
    for (project_section section = 0; section <= SECTION_LEVEL; section++) {
        is_new |= add_doubt_to(file, section, doubt, lines, own);
    }
    file->doubt_count += is_new;
    text_free(&lines[0].text);
    text_free(&lines[1].text);
}

static void add_unread(draft *file, const char *source, const char *name) {
    reading_line line =
        reading_line_make(&(pogo_reading){.override = {.name = name, .role = POGO_ROLE_SCENERY}});
    text_buffer text = {0};
    if (line.text.length > 0) {
        text_add(&text, ";%s  # %s\n", text_of(&line.text), source);
    } else {
        add_remark(&text, "No line can name ", name);
    }
    file->unread_count += add_once(&file->unread, &text);
    text_free(&line.text);
}

// As remarks, since a line would make a name count for more than its words do.
static void add_finding(draft *file, const pogo_role_finding *found) {
    text_buffer text = {0};
    text_add(&text, "#   %s: %s \"", found->kind ? found->kind : pogo_role_name(found->role),
             found->source);
    text_add_plainly(&text, found->name);
    text_add(&text, "\"\n");
    add_once(&file->understood, &text);
}

void draft_add_reading(draft *file, const pogo_platformer_info *meaning, text_buffer *own) {
    for (int32_t i = 0; i < meaning->finding_count; i++) {
        const pogo_role_finding *found = &meaning->findings[i];
        const bool is_guess = is_place_role(found->role) && meaning->guessed & 1U << found->role;
        if (found->name[0] != '\0' && !is_guess) {
            add_finding(file, found);
        }
    }
    for (int32_t i = 0; i < meaning->doubt_count; i++) {
        add_doubt(file, &meaning->doubts[i], own);
    }
    for (int32_t i = 0; i < meaning->unread_count; i++) {
        for (int32_t j = 0; j < meaning->unread[i].name_count; j++) {
            add_unread(file, meaning->unread[i].source, meaning->unread[i].names[j]);
        }
    }
}

static void add_part(text_buffer *whole, const char *title, const text_buffer *part) {
    if (part->length > 0) {
        text_add(whole, "%s%s", title, text_of(part));
    }
}

static void add_section(text_buffer *whole, const draft *file, project_section section,
                        const char *opening) {
    text_add(whole, "\n[%s]\n%s", section_name(section), opening);
    add_part(whole, "", &file->given[section]);
    add_part(whole, "", &file->doubts[section]);
}

static void add_roles(text_buffer *whole) {
    text_add(whole, "# The roles:");
    for (pogo_role role = 0; role < POGO_ROLE_CUSTOM; role++) {
        text_add(whole, "%s %s,", role == POGO_ROLE_CHECKPOINT ? "\n#  " : "",
                 pogo_role_name(role));
    }
    text_add(whole, " and route for a property that holds one.\n");
}

text_buffer draft_compose(const draft *file) {
    text_buffer whole = {0};
    text_add(&whole, "%sversion = %d\n", heading, POGO_CONVENTIONS_LATEST + 1);
    add_part(&whole, "", &file->places);
    text_add(&whole, "%s", file->places.length == 0 && file->lacks_goal ? goal_example : "");
    text_add(&whole, "\n[%s]\n%s", section_name(SECTION_NAMES), names_heading);
    add_roles(&whole);
    add_part(&whole, "", &file->given[SECTION_NAMES]);
    add_part(&whole, "\n# Understood:\n", &file->understood);
    add_part(&whole, "", &file->doubts[SECTION_NAMES]);
    add_part(&whole, "\n# Not understood, and so taken as scenery:\n", &file->unread);
    add_section(&whole, file, SECTION_UNITS, units_example);
    add_section(&whole, file, SECTION_HERO,
                file->given[SECTION_HERO].length > 0 ? "" : hero_example);
    add_part(&whole, "", &file->levels);
    return whole;
}
