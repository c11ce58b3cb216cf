// Makes textures from images, and sends them only the strips that change.
#include "platform/gpu_textures.h"

#include "gfx/image.h"

#include <string.h>

typedef struct copy {
    SDL_Texture *texture;
    uint64_t revision; // of the image, when last sent
    int32_t width;
    int32_t height;
} copy;

typedef struct entry {
    const pogo_image *image; // held
    copy copies[TEXTURE_KIND_COUNT];
} entry;

static entry *entry_for(pogo__textures *textures, const pogo_image *image, pogo_error *error) {
    const entry *known = textures->entries.items;
    const size_t count = textures->entries.count;
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = (low + high) / 2;
        if ((uintptr_t)known[middle].image < (uintptr_t)image) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const bool is_new = low == count || known[low].image != image;
    if (is_new && !pogo__array_add(&textures->entries, 1, sizeof(entry), error)) {
        return NULL;
    }
    entry *found = (entry *)textures->entries.items + low;
    if (is_new) {
        memmove(found + 1, found, (count - low) * sizeof *found);
        *found = (entry){.image = image};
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

static bool send_strip(const pogo__textures *textures, const copy *to, int32_t top, int32_t rows) {
    const SDL_Rect area = {0, top, to->width, rows};
    return SDL_UpdateTexture(to->texture, &area, textures->strip.items,
                             to->width * (int)sizeof(pogo_color));
}

static bool make_texture(const pogo__textures *textures, const pogo_image *image, copy *made) {
    destroy(made);
    made->texture =
        SDL_CreateTexture(textures->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                          image->width, image->height + TEXTURE_WHITE_ROWS);
    if (!made->texture) {
        return false;
    }
    made->width = image->width;
    made->height = image->height;
    SDL_SetTextureScaleMode(made->texture, SDL_SCALEMODE_NEAREST);
    memset(textures->strip.items, UINT8_MAX,
           (size_t)image->width * TEXTURE_WHITE_ROWS * sizeof(pogo_color));
    return send_strip(textures, made, image->height, TEXTURE_WHITE_ROWS);
}

static bool send_changes(const pogo__textures *textures, const pogo_image *image,
                         pogo__texture_kind kind, copy *to) {
    pogo_color *strip = textures->strip.items;
    for (int32_t top = 0; top < image->height; top += IMAGE_STRIP_ROWS) {
        if (image->strip_revisions[top / IMAGE_STRIP_ROWS] <= to->revision) {
            continue;
        }
        const int32_t rows = SDL_min(IMAGE_STRIP_ROWS, image->height - top);
        const pogo_color *pixels = &image->pixels[top * image->width];
        for (int32_t i = 0; i < rows * image->width; i++) {
            strip[i] = converted(pixels[i], kind);
        }
        if (!send_strip(textures, to, top, rows)) {
            return false;
        }
    }
    to->revision = image->revision;
    return true;
}

static bool refresh(pogo__textures *textures, const pogo_image *image, pogo__texture_kind kind,
                    copy *stale, pogo_error *error) {
    if (!pogo__array_reserve(&textures->strip, (size_t)image->width * IMAGE_STRIP_ROWS,
                             sizeof(pogo_color), error)) {
        return false;
    }
    const bool fits = stale->width == image->width && stale->height == image->height;
    if ((fits || make_texture(textures, image, stale)) &&
        send_changes(textures, image, kind, stale)) {
        return true;
    }
    pogo_error_set(error, POGO_ERROR_DEVICE, "an image of %d by %d pixels cannot be a texture: %s",
                   image->width, image->height, SDL_GetError());
    destroy(stale);
    return false;
}

SDL_Texture *pogo__textures_get(pogo__textures *textures, const pogo_image *image,
                                pogo__texture_kind kind, pogo_error *error) {
    entry *found = entry_for(textures, image, error);
    if (!found) {
        return NULL;
    }
    copy *held = &found->copies[kind];
    const bool is_ready =
        held->revision == image->revision || refresh(textures, image, kind, held, error);
    return is_ready ? held->texture : NULL;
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
