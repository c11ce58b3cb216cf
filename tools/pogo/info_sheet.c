// What `pogo info` says of a sprite or a sheet.
#include <math.h>

#include "info.h"

static double milliseconds(float seconds) {
    return round((double)seconds * 1000);
}

static void describe_clips(report *out, const pogo_sheet *sheet) {
    static const char *const directions[] = {"forward", "reverse", "ping-pong",
                                             "reverse ping-pong"};
    report_begin_list(out, "clips");
    for (int32_t i = 0; i < pogo_sheet_tag_count(sheet); i++) {
        const pogo_sheet_tag *tag = pogo_sheet_tag_at(sheet, i);
        const pogo_clip *clip = &tag->clip;
        report_begin(out, tag->name);
        report_number(out, "frames", clip->count);
        report_number(out, "from", clip->frames && clip->count > 0 ? clip->frames[0] : clip->first);
        report_text(out, "direction", directions[clip->direction]);
        report_unless(out, "plays", clip->plays, 0);
        report_number(out, "duration_ms", milliseconds(pogo_clip_duration(clip)));
        report_end(out);
    }
    report_end_list(out);
}

static void describe_layers(report *out, const pogo_sheet *sheet) {
    report_begin_list(out, "layers");
    for (int32_t i = 0; i < pogo_sheet_layer_count(sheet); i++) {
        const pogo_sheet_layer *layer = pogo_sheet_layer_at(sheet, i);
        const pogo_sheet_layer *group = pogo_sheet_layer_at(sheet, layer->parent);
        report_begin(out, layer->name);
        report_text(out, "kind", layer->is_group ? "group" : "image");
        report_text(out, "group", group ? group->name : "");
        report_text(out, "blend", layer->blend_mode);
        report_unless(out, "opacity", layer->opacity, 1);
        report_flag(out, "hidden", !layer->visible);
        report_end(out);
    }
    report_end_list(out);
}

static void describe_slices(report *out, const pogo_sheet *sheet) {
    report_begin_list(out, "slices");
    for (int32_t i = 0; i < pogo_sheet_slice_count(sheet); i++) {
        const pogo_sheet_slice *slice = pogo_sheet_slice_at(sheet, i);
        const pogo_irect bounds = slice->bounds;
        report_begin(out, slice->name);
        report_unless(out, "from_frame", slice->frame, 0);
        report_pair(out, "position", pogo_vec2_make((float)bounds.x, (float)bounds.y));
        report_pair(out, "size", pogo_vec2_make((float)bounds.width, (float)bounds.height));
        if (slice->has_pivot) {
            report_pair(out, "pivot", slice->pivot);
        }
        report_text(out, "data", slice->data);
        report_end(out);
    }
    report_end_list(out);
}

static void describe_named_frames(report *out, const pogo_sheet *sheet) {
    report_begin_list(out, "named_frames");
    for (int32_t i = 0; i < pogo_sheet_frame_count(sheet); i++) {
        const pogo_sheet_frame *frame = pogo_sheet_frame_at(sheet, i);
        if (frame->name[0] != '\0') {
            report_begin(out, frame->name);
            report_number(out, "frame", i);
            report_pair(out, "size", frame->sprite.size);
            report_pair_unless(out, "pivot", frame->sprite.pivot, 0);
            report_end(out);
        }
    }
    report_end_list(out);
}

void describe_sheet(report *out, const pogo_sheet *sheet) {
    double duration = 0;
    for (int32_t i = 0; i < pogo_sheet_frame_count(sheet); i++) {
        duration += milliseconds(pogo_sheet_frame_at(sheet, i)->duration);
    }
    const pogo_vec2 size = pogo_sheet_frame_at(sheet, 0)->sprite.size;
    report_number(out, "width", size.x);
    report_number(out, "height", size.y);
    report_number(out, "frames", pogo_sheet_frame_count(sheet));
    report_unless(out, "tags", pogo_sheet_tag_count(sheet), 0);
    report_unless(out, "duration_ms", duration, 0);
    describe_clips(out, sheet);
    describe_layers(out, sheet);
    describe_slices(out, sheet);
    describe_named_frames(out, sheet);
}
