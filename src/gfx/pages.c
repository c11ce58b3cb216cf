// Shelf packing. A page starts small and doubles in place, so that an atlas takes little memory and
// stays one texture for as long as it can.
#include "gfx/pages.h"

#include "gfx/image.h"

#include <string.h>

enum {
    FIRST_SIDE = 64,
    BORDER = 1,     // pixels of extruded edge
    OPEN_PAGES = 4, // older pages count as full, which keeps packing linear
};

typedef struct shelf {
    int32_t y;
    int32_t height;
    int32_t used_width;
} shelf;

typedef struct page {
    pogo_image *image;
    pogo__array shelves;
    int32_t used_height;
} page;

// A place on a page, and the size that the page must have for it.
typedef struct place {
    page *page;
    shelf *shelf; // NULL for a new one
    int32_t page_width;
    int32_t page_height;
} place;

static shelf *lowest_shelf_with_room(const place *at, int32_t width, int32_t height) {
    shelf *shelves = at->page->shelves.items;
    shelf *best = NULL;
    for (size_t i = 0; i < at->page->shelves.count; i++) {
        const bool fits =
            shelves[i].height >= height && shelves[i].used_width + width <= at->page_width;
        if (fits && (!best || shelves[i].height < best->height)) {
            best = &shelves[i];
        }
    }
    return best;
}

static bool fits_without_growing(place *at, int32_t width, int32_t height) {
    const bool has_room_for_shelf =
        width <= at->page_width && at->page->used_height + height <= at->page_height;
    at->shelf = lowest_shelf_with_room(at, width, height);
    const bool is_wasteful = at->shelf && at->shelf->height > height + height / 2;
    if (is_wasteful && has_room_for_shelf) {
        at->shelf = NULL;
    }
    return at->shelf || has_room_for_shelf;
}

static bool find_place(page *on, int32_t width, int32_t height, place *at) {
    *at = (place){on, NULL, on->image->width, on->image->height};
    while (!fits_without_growing(at, width, height)) {
        const bool can_widen = at->page_width < PAGE_MAX_SIDE;
        const bool can_deepen = at->page_height < PAGE_MAX_SIDE;
        const bool wants_width = at->page_width < width ||
                                 (at->page_width <= at->page_height && height <= at->page_height);
        if (can_widen && (wants_width || !can_deepen)) {
            at->page_width *= 2;
        } else if (can_deepen) {
            at->page_height *= 2;
        } else {
            return false;
        }
    }
    return true;
}

static page *add_page(pogo__pages *pages, pogo_error *error) {
    pogo_image *image = pogo_image_create(FIRST_SIDE, FIRST_SIDE, error);
    page *added = image ? pogo__array_add(&pages->shared, 1, sizeof *added, error) : NULL;
    if (!added) {
        pogo_image_free(image);
        return NULL;
    }
    added->image = image;
    return added;
}

static bool choose_place(pogo__pages *pages, int32_t width, int32_t height, place *at,
                         pogo_error *error) {
    const size_t count = pages->shared.count;
    for (size_t i = count > OPEN_PAGES ? count - OPEN_PAGES : 0; i < count; i++) {
        if (find_place((page *)pages->shared.items + i, width, height, at)) {
            return true;
        }
    }
    page *added = add_page(pages, error);
    return added && find_place(added, width, height, at);
}

// Grows the page and adds the shelf, as far as the place needs them.
static bool prepare_place(place *at, int32_t height, pogo_error *error) {
    pogo_image *image = at->page->image;
    if ((at->page_width > image->width || at->page_height > image->height) &&
        !pogo__image_grow(image, at->page_width, at->page_height, error)) {
        return false;
    }
    if (!at->shelf) {
        at->shelf = pogo__array_add(&at->page->shelves, 1, sizeof *at->shelf, error);
        if (!at->shelf) {
            return false;
        }
        *at->shelf = (shelf){.y = at->page->used_height, .height = height};
        at->page->used_height += height;
    }
    return true;
}

// Copies the sprite's pixels to x, y, repeating their edge for `border` pixels all round.
static void move_sprite(pogo_sprite *sprite, pogo_image *to, int32_t x, int32_t y, int32_t border) {
    const pogo_irect source = sprite->source;
    for (int32_t row = -border; row < source.height + border; row++) {
        const int32_t nearest = row < 0 ? 0 : row < source.height ? row : source.height - 1;
        const pogo_color *in =
            &sprite->image->pixels[(source.y + nearest) * sprite->image->width + source.x];
        pogo_color *out = &to->pixels[(y + row) * to->width + x];
        memcpy(out, in, (size_t)source.width * sizeof *out);
        for (int32_t i = 0; i < border; i++) {
            out[-1 - i] = in[0];
            out[source.width + i] = in[source.width - 1];
        }
    }
    pogo__image_changed(to, y - border, source.height + 2 * border);
    sprite->image = to;
    sprite->source.x = x;
    sprite->source.y = y;
}

static bool add_oversized(pogo__pages *pages, pogo_sprite *sprite, pogo_error *error) {
    pogo_image *image = pogo_image_create(sprite->source.width, sprite->source.height, error);
    pogo_image **slot =
        image ? pogo__array_add(&pages->oversized, 1, sizeof(pogo_image *), error) : NULL;
    if (!slot) {
        pogo_image_free(image);
        return false;
    }
    *slot = image;
    move_sprite(sprite, image, 0, 0, 0);
    return true;
}

bool pogo__pages_add(pogo__pages *pages, pogo_sprite *sprite, pogo_error *error) {
    const int32_t width = sprite->source.width + 2 * BORDER;
    const int32_t height = sprite->source.height + 2 * BORDER;
    if (width > PAGE_MAX_SIDE || height > PAGE_MAX_SIDE) {
        return add_oversized(pages, sprite, error);
    }
    place at;
    if (!choose_place(pages, width, height, &at, error) || !prepare_place(&at, height, error)) {
        return false;
    }
    move_sprite(sprite, at.page->image, at.shelf->used_width + BORDER, at.shelf->y + BORDER,
                BORDER);
    at.shelf->used_width += width;
    return true;
}

void pogo__pages_free(pogo__pages *pages) {
    page *shared = pages->shared.items;
    for (size_t i = 0; i < pages->shared.count; i++) {
        pogo_image_free(shared[i].image);
        pogo__array_free(&shared[i].shelves);
    }
    pogo_image **oversized = pages->oversized.items;
    for (size_t i = 0; i < pages->oversized.count; i++) {
        pogo_image_free(oversized[i]);
    }
    pogo__array_free(&pages->shared);
    pogo__array_free(&pages->oversized);
}
