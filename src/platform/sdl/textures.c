// Makes textures from images, and sends them only the strips that change.
#include "platform/sdl/textures.h"

#include "gfx/image.h"

#include <string.h>

typedef struct copy {
    SDL_Texture *texture;
    uint64_t revision; // of the image, when last sent
    pogo_irect panel;
} copy;

typedef struct entry {
    const pogo_image *image; // held
    int32_t x;               // of the panel
    int32_t y;
    copy copies[TEXTURE_KIND_COUNT];
} entry;

pogo_irect pogo__textures_panel_at(const pogo__textures *textures, const pogo_image *image,
                                   int32_t x, int32_t y) {
    const int32_t width = textures->max_side;
    const int32_t height = textures->max_side - TEXTURE_WHITE_ROWS;
    const int32_t left = x - x % width;
    const int32_t top = y - y % height;
    return (pogo_irect){left, top, SDL_min(width, image->width - left),
                        SDL_min(height, image->height - top)};
}

static bool comes_before(const entry *a, const entry *b) {
    if (a->image != b->image) {
        return (uintptr_t)a->image < (uintptr_t)b->image;
    }
    return a->y != b->y ? a->y < b->y : a->x < b->x;
}

static entry *entry_for(pogo__textures *textures, const pogo_image *image, pogo_irect panel,
                        pogo_error *error) {
    const entry wanted = {.image = image, .x = panel.x, .y = panel.y};
    const entry *known = textures->entries.items;
    const size_t count = textures->entries.count;
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (comes_before(&known[middle], &wanted)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const bool is_new = low == count || comes_before(&wanted, &known[low]);
    if (is_new && !pogo__array_add(&textures->entries, 1, sizeof(entry), error)) {
        return NULL;
    }
    entry *found = (entry *)textures->entries.items + low;
    if (is_new) {
        memmove(found + 1, found, (count - low) * sizeof *found);
        *found = wanted;
        pogo__image_hold(image);
    }
    return found;
}

static void destroy(copy *held) {
    if (held->texture) {
        SDL_DestroyTexture(held->texture);
    }
    *held = (copy){0};
}

static pogo_color converted(pogo_color pixel, pogo__texture_kind kind) {
    switch (kind) {
    case TEXTURE_STRAIGHT:
        return pogo__color_straighten(pixel);
    case TEXTURE_SILHOUETTE:
        return (pogo_color){UINT8_MAX, UINT8_MAX, UINT8_MAX, pixel.a};
    default:
        return pixel;
    }
}

// Whether straightening would change nothing that shows. Compilers vectorise this.
static bool is_opaque_or_clear(const pogo_color *row, int32_t width) {
    uint8_t is_sheer = 0;
    for (int32_t x = 0; x < width; x++) {
        is_sheer |= row[x].a != 0 && row[x].a != UINT8_MAX;
    }
    return !is_sheer;
}

// A frame that the CPU has rendered comes this way whole, each time.
static void convert_row(pogo_color *to, const pogo_color *row, int32_t width,
                        pogo__texture_kind kind) {
    if (kind == TEXTURE_STRAIGHT && is_opaque_or_clear(row, width)) {
        memcpy(to, row, (size_t)width * sizeof *row);
        return;
    }
    for (int32_t x = 0; x < width; x++) {
        to[x] = converted(row[x], kind);
    }
}

static bool send_strip(const pogo__textures *textures, const copy *to, int32_t top, int32_t rows) {
    const SDL_Rect area = {0, top, to->panel.width, rows};
    return SDL_UpdateTexture(to->texture, &area, textures->strip.items,
                             to->panel.width * (int)sizeof(pogo_color));
}

static bool make_texture(const pogo__textures *textures, pogo_irect panel, copy *made) {
    destroy(made);
    made->texture =
        SDL_CreateTexture(textures->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                          panel.width, panel.height + TEXTURE_WHITE_ROWS);
    if (!made->texture) {
        return false;
    }
    made->panel = panel;
    SDL_SetTextureScaleMode(made->texture, SDL_SCALEMODE_NEAREST);
    memset(textures->strip.items, UINT8_MAX,
           (size_t)panel.width * TEXTURE_WHITE_ROWS * sizeof(pogo_color));
    return send_strip(textures, made, panel.height, TEXTURE_WHITE_ROWS);
}

static bool send_changes(const pogo__textures *textures, const pogo_image *image,
                         pogo__texture_kind kind, copy *to) {
    const pogo_irect panel = to->panel;
    const int32_t end = panel.y + panel.height;
    for (int32_t top = panel.y, bottom = 0; top < end; top = bottom) {
        bottom = SDL_min((top / IMAGE_STRIP_ROWS + 1) * IMAGE_STRIP_ROWS, end);
        if (image->strip_revisions[top / IMAGE_STRIP_ROWS] <= to->revision) {
            continue;
        }
        pogo_color *strip = textures->strip.items;
        for (int32_t y = top; y < bottom; y++, strip += panel.width) {
            convert_row(strip, &image->pixels[y * image->width + panel.x], panel.width, kind);
        }
        if (!send_strip(textures, to, top - panel.y, bottom - top)) {
            return false;
        }
    }
    to->revision = image->revision;
    return true;
}

SDL_Texture *pogo__textures_get(pogo__textures *textures, const pogo_image *image, pogo_irect panel,
                                pogo__texture_kind kind, pogo_error *error) {
    entry *found = entry_for(textures, image, panel, error);
    if (!found || !pogo__array_reserve(&textures->strip, (size_t)panel.width * IMAGE_STRIP_ROWS,
                                       sizeof(pogo_color), error)) {
        return NULL;
    }
    copy *held = &found->copies[kind];
    const bool fits = held->panel.width == panel.width && held->panel.height == panel.height;
    if (held->revision == image->revision || ((fits || make_texture(textures, panel, held)) &&
                                              send_changes(textures, image, kind, held))) {
        return held->texture;
    }
    pogo_error_set(error, POGO_ERROR_DEVICE, "an image of %d by %d pixels cannot be a texture: %s",
                   image->width, image->height, SDL_GetError());
    destroy(held);
    return NULL;
}

void pogo__textures_sweep(pogo__textures *textures, bool drop_all) {
    entry *entries = textures->entries.items;
    size_t kept = 0;
    for (size_t i = 0; i < textures->entries.count; i++) {
        if (!drop_all && !atomic_load(&entries[i].image->is_freed)) {
            entries[kept++] = entries[i];
            continue;
        }
        for (int kind = 0; kind < TEXTURE_KIND_COUNT; kind++) {
            destroy(&entries[i].copies[kind]);
        }
        pogo__image_let_go(entries[i].image);
    }
    textures->entries.count = kept;
}

void pogo__textures_free(pogo__textures *textures) {
    pogo__textures_sweep(textures, true);
    pogo__array_free(&textures->entries);
    pogo__array_free(&textures->strip);
}
