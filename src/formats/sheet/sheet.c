// What a loaded sheet tells its user.
#include "formats/sheet/sheet.h"

#include <string.h>

void pogo_sheet_free(pogo_sheet *sheet) {
    if (!sheet) {
        return;
    }
    pogo_image **images = sheet->images.items;
    for (size_t i = 0; i < sheet->images.count; i++) {
        pogo_image_free(images[i]);
    }
    pogo__array_free(&sheet->images);
    pogo__array_free(&sheet->frames);
    pogo__array_free(&sheet->tags);
    pogo__array_free(&sheet->layers);
    pogo__array_free(&sheet->slices);
    pogo__arena_free(&sheet->arena);
    free(sheet);
}

static const void *item_at(const pogo__array *array, int32_t index, size_t item_size) {
    const bool exists = index >= 0 && (size_t)index < array->count;
    return exists ? (const char *)array->items + (size_t)index * item_size : NULL;
}

pogo_format pogo_sheet_format(const pogo_sheet *sheet) {
    return sheet->format;
}

int32_t pogo_sheet_frame_count(const pogo_sheet *sheet) {
    return (int32_t)sheet->frames.count;
}

const pogo_sheet_frame *pogo_sheet_frame_at(const pogo_sheet *sheet, int32_t index) {
    return item_at(&sheet->frames, index, sizeof(pogo_sheet_frame));
}

int32_t pogo_sheet_tag_count(const pogo_sheet *sheet) {
    return (int32_t)sheet->tags.count;
}

const pogo_sheet_tag *pogo_sheet_tag_at(const pogo_sheet *sheet, int32_t index) {
    return item_at(&sheet->tags, index, sizeof(pogo_sheet_tag));
}

int32_t pogo_sheet_layer_count(const pogo_sheet *sheet) {
    return (int32_t)sheet->layers.count;
}

const pogo_sheet_layer *pogo_sheet_layer_at(const pogo_sheet *sheet, int32_t index) {
    return item_at(&sheet->layers, index, sizeof(pogo_sheet_layer));
}

int32_t pogo_sheet_slice_count(const pogo_sheet *sheet) {
    return (int32_t)sheet->slices.count;
}

const pogo_sheet_slice *pogo_sheet_slice_at(const pogo_sheet *sheet, int32_t index) {
    return item_at(&sheet->slices, index, sizeof(pogo_sheet_slice));
}

const pogo_sheet_slice *pogo_sheet_find_slice(const pogo_sheet *sheet, const char *name,
                                              int32_t frame) {
    const pogo_sheet_slice *slices = sheet->slices.items;
    const pogo_sheet_slice *found = NULL;
    for (size_t i = 0; i < sheet->slices.count; i++) {
        const bool is_later = !found || slices[i].frame > found->frame;
        if (is_later && slices[i].frame <= frame && strcmp(slices[i].name, name) == 0) {
            found = &slices[i];
        }
    }
    return found && found->bounds.width > 0 && found->bounds.height > 0 ? found : NULL;
}
