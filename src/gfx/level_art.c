// Gathers the pictures of a level's tiles and image layers into an atlas.
#include "gfx/level_art.h"

#include <string.h>

// A part of an image that is wanted, and where its sprite is to be noted.
typedef struct request {
    const pogo_level_image *image;
    pogo_irect source; // zero means all
    const pogo_sprite **result;
    const pogo_tile *tile; // NULL for an image layer
} request;

// Zero for two mentions of the same picture.
static int compare_images(const pogo_level_image *a, const pogo_level_image *b) {
    if (a == b) {
        return 0;
    }
    const int by_path = strcmp(a->path, b->path);
    if (by_path != 0) {
        return by_path;
    }
    return a->data || b->data ? a->index - b->index
                              : memcmp(&a->color_key, &b->color_key, sizeof a->color_key);
}

static int compare_requests(const void *left, const void *right) {
    const request *a = left;
    const request *b = right;
    const int by_image = compare_images(a->image, b->image);
    if (by_image != 0) {
        return by_image;
    }
    // By source first, so that maps which each embed the same tileset share its sprites.
    const int by_source = memcmp(&a->source, &b->source, sizeof a->source);
    return by_source != 0 ? by_source : a->image->index - b->image->index;
}

static size_t list_requests(pogo_level_art *art, request *requests) {
    const pogo__level_file *file = art->level->file;
    size_t count = 0;
    for (int32_t i = 0; i < (int32_t)file->tiles.count; i++) {
        const pogo_tile *tile = pogo_level_tile(art->level, i);
        if (tile->image && tile->source.width > 0 && tile->source.height > 0) {
            requests[count++] = (request){tile->image, tile->source, &art->sprites[i], tile};
        }
    }
    for (int32_t i = 0; i < (int32_t)file->layers.count; i++) {
        const pogo_layer *layer = pogo__pointer_at(&file->layers, i);
        if (layer->image) {
            requests[count++] =
                (request){layer->image, layer->image_source, &art->layers[i].image, NULL};
        }
    }
    qsort(requests, count, sizeof *requests, compare_requests);
    return count;
}

// A tile of a collection is all of its image, unless it gives a rectangle.
static bool is_whole_image(const pogo_tile *tile) {
    const pogo_irect whole = {0, 0, tile->image->width, tile->image->height};
    return !tile->tileset->image && memcmp(&tile->source, &whole, sizeof whole) == 0;
}

// Tiled cuts an image as it is now, whatever size the tileset says it had.
static pogo_irect source_in(const pogo_image *image, const request *wanted) {
    const pogo_tile *tile = wanted->tile;
    if (tile && tile->tileset->follows_image) {
        return pogo__tileset_source(tile->tileset, tile->id, pogo_image_width(image));
    }
    const bool is_whole =
        tile ? is_whole_image(tile) : wanted->source.width == 0 && wanted->source.height == 0;
    return is_whole ? pogo_image_sprite(image).source : wanted->source;
}

static bool add_sprite(pogo_atlas *atlas, const pogo_image *image, const request *wanted,
                       pogo_error *error) {
    const pogo_sprite whole = pogo_image_sprite(image);
    const pogo_region region = {.sprite = pogo_sprite_crop(&whole, wanted->source)};
    // The image may have shrunk since the level was saved.
    if (region.sprite.source.width <= 0 || region.sprite.source.height <= 0) {
        return true;
    }
    if (!pogo_atlas_add(atlas, &region, error)) {
        return false;
    }
    *wanted->result = pogo_atlas_sprite(atlas, pogo_atlas_sprite_count(atlas) - 1);
    return true;
}

static bool note_resizing(pogo_level_art *art, const request *wanted, pogo_error *error) {
    const pogo_tile *tile = wanted->tile;
    if (!tile || !is_whole_image(tile) ||
        memcmp(&tile->source, &wanted->source, sizeof tile->source) == 0) {
        return true;
    }
    pogo_tile *resized = pogo__arena_allocate(&art->arena, 1, sizeof *resized, error);
    if (resized) {
        *resized = *tile;
        resized->source = wanted->source;
        art->tiles[tile->index] = resized;
    }
    return resized != NULL;
}

static bool cut_image(pogo_level_art *art, const pogo_image *image, request *requests, size_t count,
                      pogo_error *error) {
    for (size_t i = 0; i < count; i++) {
        request *wanted = &requests[i];
        wanted->source = source_in(image, wanted);
        if (i > 0 && memcmp(&wanted[-1].source, &wanted->source, sizeof wanted->source) == 0) {
            *wanted->result = *wanted[-1].result;
        } else if (!add_sprite(art->atlas, image, wanted, error)) {
            return false;
        }
        if (!note_resizing(art, wanted, error)) {
            return false;
        }
    }
    return true;
}

typedef struct gatherer {
    pogo_level_art *art;
    const pogo__level_image_loader *loader;
    bool *shown; // by image; made when the first one fails
    pogo_error *error;
} gatherer;

// Whether the art can go without the image of these requests, which has just failed to load.
static bool do_without(gatherer *job, const request *requests, size_t count) {
    if (job->error->code == POGO_ERROR_MEMORY) {
        return false;
    }
    job->shown = job->shown ? job->shown : pogo__level_shown_images(job->art->level, job->error);
    if (!job->shown) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (job->shown[requests[i].image->index]) {
            return false;
        }
    }
    job->loader->on_unused(job->error, job->loader->user);
    return true;
}

// The requests are all for one picture.
static bool add_image(gatherer *job, request *requests, size_t count) {
    pogo_image *image = job->loader->load(requests->image, job->loader->user, job->error);
    const bool added = image ? cut_image(job->art, image, requests, count, job->error)
                             : do_without(job, requests, count);
    pogo_image_free(image);
    return added;
}

static bool add_sprites(pogo_level_art *art, const pogo__level_image_loader *loader,
                        pogo_error *error) {
    const pogo__level_file *file = art->level->file;
    request *requests =
        pogo__allocate(file->tiles.count + file->layers.count, sizeof *requests, error);
    const size_t count = requests ? list_requests(art, requests) : 0;
    gatherer job = {.art = art, .loader = loader, .error = error};
    bool added = requests != NULL;
    for (size_t first = 0, end = 0; added && first < count; first = end) {
        while (end < count && compare_images(requests[first].image, requests[end].image) == 0) {
            end++;
        }
        added = add_image(&job, &requests[first], end - first);
    }
    free(job.shown);
    free(requests);
    return added;
}

static bool prepare(pogo_level_art *art, pogo_error *error) {
    const pogo__level_file *file = art->level->file;
    art->atlas = pogo_atlas_create(error);
    art->sprites = pogo__arena_allocate(&art->arena, file->tiles.count, sizeof(void *), error);
    art->tiles = pogo__arena_allocate(&art->arena, file->tiles.count, sizeof(void *), error);
    art->layers = pogo__arena_allocate(&art->arena, file->layers.count, sizeof *art->layers, error);
    for (int32_t i = 0; art->tiles && i < (int32_t)file->tiles.count; i++) {
        art->tiles[i] = pogo_level_tile(art->level, i);
    }
    return art->atlas && art->sprites && art->tiles && art->layers;
}

pogo_level_art *pogo__level_art_create(const pogo_level *level,
                                       const pogo__level_image_loader *loader, pogo_error *error) {
    pogo_level_art *art = pogo__allocate(1, sizeof *art, error);
    if (!art) {
        return NULL;
    }
    art->level = level;
    // Apart from the caller's, which an image that is done without must not touch.
    pogo_error fault = {0};
    if (!prepare(art, &fault) || !add_sprites(art, loader, &fault) ||
        !pogo__level_art_index(art, &fault)) {
        pogo_error_set(error, fault.code, "%s", fault.message);
        pogo_level_art_free(art);
        return NULL;
    }
    return art;
}

void pogo_level_art_free(pogo_level_art *art) {
    if (art) {
        pogo_atlas_free(art->atlas);
        pogo__arena_free(&art->arena);
        free(art);
    }
}

const pogo_sprite *pogo_level_art_sprite(const pogo_level_art *art, const pogo_tile *tile,
                                         float time) {
    if (!tile || tile != pogo__pointer_at(&art->level->file->tiles, tile->index)) {
        return NULL;
    }
    return art->sprites[tile->animation ? pogo_clip_frame_at(tile->animation, time) : tile->index];
}
