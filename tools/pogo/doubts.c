#include "doubts.h"

#include "project_lines.h"

enum {
    MOST_DOUBTS = 4,
    MOST_UNREAD = 6,
    LABEL_WIDTH = 9, // as in a check's summary
};

static void begin_line(text_buffer *text, const char *label) {
    text_add(text, "  %-*s", LABEL_WIDTH, label);
}

static void add_rest(text_buffer *text, int32_t shown, int32_t count) {
    if (count > shown) {
        begin_line(text, "");
        text_add(text, "and %d more, which `pogo check --verbose` lists\n", (int)(count - shown));
    }
}

static void add_settling(text_buffer *text, const pogo_doubt *doubt) {
    reading_line lines[] = {reading_line_make(doubt->taken), reading_line_make(doubt->other)};
    const reading_line *before = NULL;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i].text.length == 0) {
            continue;
        }
        text_add(text, "%*s%s", before ? 0 : LABEL_WIDTH + 2, "",
                 before ? ", or " : "settle it with ");
        text_add(text, "`%s`", text_of(&lines[i].text));
        const bool is_followed = i + 1 < COUNT_OF(lines) && lines[i + 1].text.length > 0 &&
                                 lines[i + 1].section == lines[i].section;
        if (!is_followed) {
            text_add(text, " under [%s]", section_name(lines[i].section));
        }
        before = &lines[i];
    }
    text_add(text, "%s", before ? "\n" : "");
    text_free(&lines[0].text);
    text_free(&lines[1].text);
}

static void add_doubts(text_buffer *text, const pogo_platformer_info *info, int32_t most) {
    for (int32_t i = 0; i < info->doubt_count && i < most; i++) {
        begin_line(text, "doubt");
        text_add_plainly(text, info->doubts[i].text);
        text_add(text, "\n");
        add_settling(text, &info->doubts[i]);
    }
    add_rest(text, most, info->doubt_count);
}

static void add_unread(text_buffer *text, const pogo_platformer_info *info, int32_t most) {
    if (info->unread_count == 0) {
        return;
    }
    for (int32_t i = 0; i < info->unread_count && i < most; i++) {
        begin_line(text, i == 0 ? "unread" : "");
        text_add(text, "%s ", info->unread[i].source);
        text_add_plainly(text, info->unread[i].text);
        text_add(text, "\n");
    }
    add_rest(text, most, info->unread_count);
    reading_line line = reading_line_make(
        &(pogo_reading){.override = {.name = info->unread[0].names[0], .role = POGO_ROLE_SCENERY}});
    begin_line(text, "");
    text_add(text, "taken as scenery; settle it with `%s`, or another role, under [names]\n",
             line.text.length > 0 ? text_of(&line.text) : "NAME = scenery");
    text_free(&line.text);
}

bool print_doubts(FILE *stream, const pogo_platformer_info *info, bool is_whole) {
    text_buffer text = {0};
    add_doubts(&text, info, is_whole ? INT32_MAX : MOST_DOUBTS);
    add_unread(&text, info, is_whole ? INT32_MAX : MOST_UNREAD);
    fputs(text_of(&text), stream);
    text_free(&text);
    return info->doubt_count > 0 || info->unread_count > 0;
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

void report_doubts(report *out, const pogo_platformer_info *info) {
    report_begin_list(out, "unread");
    for (int32_t i = 0; info && i < info->unread_count; i++) {
        report_unread(out, &info->unread[i]);
    }
    report_end_list(out);
    report_begin_list(out, "doubts");
    for (int32_t i = 0; info && i < info->doubt_count; i++) {
        report_begin(out, info->doubts[i].text);
        report_begin_list(out, "readings");
        report_reading(out, info->doubts[i].taken, true);
        report_reading(out, info->doubts[i].other, false);
        report_end_list(out);
        report_end(out);
    }
    report_end_list(out);
}
