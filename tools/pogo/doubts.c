#include "doubts.h"

#include <string.h>

#include "findings.h"
#include "platformer/remarks.h"
#include "project_lines.h"

enum {
    MOST_DOUBTS = 4,
    MOST_UNREAD = 6,
    LABEL_WIDTH = 9, // as in a check's summary
};

// The doubts or the unread names of one level or world, as they are listed.
typedef struct listing {
    pogo__remarks remarks;
    text_buffer *text;
    const doubts_options *options;
    int32_t most;
    int32_t count;
} listing;

static void begin_line(text_buffer *text, const char *label) {
    text_add(text, "  %-*s", LABEL_WIDTH, label);
}

// Lists an item if there is room and it is worth telling, and returns whether it did.
static bool add_item(listing *list, const char *label, const char *source, const char *item) {
    text_buffer *told = list->options->told;
    text_buffer line = {0};
    text_add(&line, "\n%s%s", source, source[0] ? " " : "");
    text_add_plainly(&line, item);
    text_add(&line, "\n");
    const bool is_told = told && strstr(text_of(told), text_of(&line));
    const bool is_due = list->options->is_whole || !is_told || !list->options->skips_told;
    list->count += is_due;
    const bool is_shown =
        is_due && line.data && (list->options->is_whole || list->count <= list->most);
    if (is_shown) {
        begin_line(list->text, label);
        text_add(list->text, "%s", line.data + 1);
    }
    if (is_shown && told && !is_told) {
        text_add(told, "%s", line.data);
    }
    text_free(&line);
    return is_shown;
}

static void end_list(const listing *list) {
    if (!list->options->is_whole && list->count > list->most) {
        begin_line(list->text, "");
        text_add(list->text, "and %d more, which `pogo check --verbose` lists\n",
                 (int)(list->count - list->most));
    }
}

static void add_settling(text_buffer *text, const pogo_doubt *doubt) {
    reading_line taken = reading_line_make(doubt->taken);
    reading_line other = reading_line_make(doubt->other);
    const reading_line *first = taken.text.length > 0 ? &taken : &other;
    const reading_line *last = other.text.length > 0 ? &other : &taken;
    if (first->text.length > 0) {
        begin_line(text, "");
        text_add(text, "settle it with `%s`", text_of(&first->text));
        if (first->section != last->section) {
            text_add(text, " under [%s],", section_name(first->section));
        }
        if (first != last) {
            text_add(text, " or `%s`", text_of(&last->text));
        }
        text_add(text, " under [%s]\n", section_name(last->section));
    }
    text_free(&taken.text);
    text_free(&other.text);
}

static void add_doubt(listing *list, const pogo__remark *remark) {
    text_buffer place = {0};
    if (remark->room) {
        text_add(&place, "in ");
        text_add_plainly(&place, remark->room);
        text_add(&place, ",");
    }
    if (add_item(list, "doubt", text_of(&place), remark->doubt->text)) {
        add_settling(list->text, remark->doubt);
    }
    text_free(&place);
}

static void add_doubts(listing list) {
    for (pogo__remark remark; pogo__remarks_next(&list.remarks, &remark);) {
        if (remark.doubt) {
            add_doubt(&list, &remark);
        }
    }
    end_list(&list);
}

static void add_unread(listing list) {
    const char *example = NULL;
    for (pogo__remark remark; pogo__remarks_next(&list.remarks, &remark);) {
        const pogo_unread *unread = remark.unread;
        if (unread && add_item(&list, example ? "" : "unread", unread->source, unread->text) &&
            !example) {
            example = unread->names[0];
        }
    }
    if (!example) {
        return;
    }
    end_list(&list);
    reading_line line = reading_line_make(
        &(pogo_reading){.override = {.name = example, .role = POGO_ROLE_SCENERY}});
    begin_line(list.text, "");
    text_add(list.text, "settle it with `%s`, or another role, under [names]\n",
             line.text.length > 0 ? text_of(&line.text) : "NAME = scenery");
    text_free(&line.text);
}

static bool print_listing(FILE *stream, listing list) {
    text_buffer text = {0};
    list.text = &text;
    list.most = MOST_DOUBTS;
    add_doubts(list);
    list.most = MOST_UNREAD;
    add_unread(list);
    fputs(text_of(&text), stream);
    const bool has_any = text.length > 0;
    text_free(&text);
    return has_any;
}

bool print_doubts(FILE *stream, const pogo_platformer_info *info, const doubts_options *options) {
    return print_listing(stream, (listing){.remarks.info = info, .options = options});
}

bool print_game_doubts(FILE *stream, const pogo_platformer *platformer,
                       const doubts_options *options) {
    return print_listing(stream,
                         (listing){.remarks = pogo__remarks_of(platformer), .options = options});
}

static void report_reading(report *out, const pogo_reading *reading, bool is_taken) {
    reading_line line = reading_line_make(reading);
    if (line.text.length > 0) {
        report_begin(out, reading->text ? reading->text : "");
        report_bool(out, "taken", is_taken);
        report_text(out, "section", section_name(line.section));
        report_text(out, "line", text_of(&line.text));
        report_end(out);
    }
    text_free(&line.text);
}

static void report_unread(report *out, const pogo_unread *unread) {
    report_begin(out, unread->names[0]);
    report_text(out, "source", unread->source);
    report_number(out, "count", unread->count);
    report_begin_list(out, "names");
    for (int32_t i = 0; i < unread->name_count; i++) {
        report_text(out, NULL, unread->names[i]);
    }
    report_end_list(out);
    report_end(out);
}

// The index is of a room, and NULL follows the last.
static const pogo_platformer_info *part_of(const pogo_platformer_info *info,
                                           const pogo_platformer *world, int32_t index) {
    if (world) {
        return room_info(world, index);
    }
    return index == 0 ? info : NULL;
}

static void report_doubt(report *out, const pogo_doubt *doubt) {
    report_begin(out, doubt->text);
    report_begin_list(out, "readings");
    report_reading(out, doubt->taken, true);
    report_reading(out, doubt->other, false);
    report_end_list(out);
    report_end(out);
}

void report_doubts(report *out, const pogo_platformer_info *info, const pogo_platformer *world) {
    report_begin_list(out, "unread");
    for (int32_t room = 0; part_of(info, world, room); room++) {
        const pogo_platformer_info *part = part_of(info, world, room);
        for (int32_t i = 0; i < part->unread_count; i++) {
            report_unread(out, &part->unread[i]);
        }
    }
    report_end_list(out);
    report_begin_list(out, "doubts");
    for (int32_t room = 0; part_of(info, world, room); room++) {
        const pogo_platformer_info *part = part_of(info, world, room);
        for (int32_t i = 0; i < part->doubt_count; i++) {
            report_doubt(out, &part->doubts[i]);
        }
    }
    report_end_list(out);
}
