// Walks the pages of an Ogg file in place.
#include "formats/sound/ogg.h"

#include <string.h>

enum {
    PAGE_HEADER = 27, // ends with the count of the segment sizes that follow it
    PAGE_CHECKSUM_AT = 22,
};

bool pogo__ogg_next_page(pogo_bytes *rest, ogg_page *page) {
    if (rest->size < PAGE_HEADER || !pogo__bytes_have(rest, 0, "OggS")) {
        return false;
    }
    const size_t header = (size_t)PAGE_HEADER + rest->data[PAGE_HEADER - 1];
    size_t size = header;
    for (size_t i = PAGE_HEADER; i < header && size <= rest->size; i++) {
        size += rest->data[i];
    }
    if (size > rest->size) {
        return false;
    }
    *page = (ogg_page){rest->data, (long)header, rest->data + header, (long)(size - header)};
    *rest = (pogo_bytes){rest->data + size, rest->size - size};
    return true;
}

// A link opens with the first page of each of its streams.
pogo_bytes pogo__ogg_next_link(pogo_bytes *rest) {
    const pogo_bytes all = *rest;
    pogo_bytes ahead = all;
    bool has_begun = false;
    for (ogg_page page; pogo__ogg_next_page(&ahead, &page); *rest = ahead) {
        if (ogg_page_bos(&page) && has_begun) {
            break;
        }
        has_begun = !ogg_page_bos(&page);
    }
    return (pogo_bytes){all.data, all.size - rest->size};
}

static bool is_intact(ogg_page page) {
    const uint8_t *stored = page.header;
    uint8_t header[PAGE_HEADER + UINT8_MAX];
    page.header = memcpy(header, stored, (size_t)page.header_len);
    ogg_page_checksum_set(&page);
    return memcmp(header + PAGE_CHECKSUM_AT, stored + PAGE_CHECKSUM_AT, sizeof(uint32_t)) == 0;
}

bool pogo__ogg_check_pages(const pogo__sound_file *file) {
    pogo_bytes rest = file->bytes;
    size_t offset = 0;
    bool has_ended = false;
    for (ogg_page page; pogo__ogg_next_page(&rest, &page); offset = file->bytes.size - rest.size) {
        if (!is_intact(page)) {
            has_ended = false;
            break;
        }
        has_ended = ogg_page_eos(&page);
    }
    if (!has_ended && offset < file->bytes.size) {
        return pogo_error_set(file->error, POGO_ERROR_FORMAT,
                              "%s: offset %zu: the Ogg file is cut short or damaged", file->name,
                              offset);
    }
    if (!has_ended) {
        pogo__files_warn(file->files, "%s: has no closing page, so it may be cut short",
                         file->name);
    }
    return true;
}
