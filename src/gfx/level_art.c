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
    return a->image != b->image ? a->image->index - b->image->index
                                : memcmp(&a->source, &b->source, sizeof a->source);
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

// Tiled cuts an image as it is now, whatever size the tileset says it had.
static pogo_irect source_in(const pogo_image *image, const request *wanted) {
    const pogo_tile *tile = wanted->tile;
    if (tile && tile->tileset->follows_image) {
        return pogo__tileset_source(tile->tileset, tile->id, pogo_image_width(image));
    }
    const bool is_whole = wanted->source.width == 0 && wanted->source.height == 0;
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

static bool add_sprites(pogo_level_art *art, pogo__level_image_loader *load, const void *user,
                        pogo_error *error) {
    const pogo__level_file *file = art->level->file;
    request *requests =
        pogo__allocate(file->tiles.count + file->layers.count, sizeof *requests, error);
    const size_t count = requests ? list_requests(art, requests) : 0;
    bool added = requests != NULL;
    pogo_image *image = NULL;
    for (size_t i = 0; added && i < count; i++) {
        request *wanted = &requests[i];
        const bool is_new = i == 0 || compare_images(wanted[-1].image, wanted->image) != 0;
        if (is_new) {
            pogo_image_free(image);
            image = load(wanted->image, user, error);
        }
        if (!image) {
            added = false;
            break;
        }
        wanted->source = source_in(image, wanted);
        if (!is_new && memcmp(&wanted[-1].source, &wanted->source, sizeof wanted->source) == 0) {
            *wanted->result = *wanted[-1].result;
        } else {
            added = add_sprite(art->atlas, image, wanted, error);
        }
    }
    pogo_image_free(image);
    free(requests);
    return added;
}

static bool prepare(pogo_level_art *art, pogo_error *error) {
    const pogo__level_file *file = art->level->file;
    art->atlas = pogo_atlas_create(error);
    art->sprites = pogo__arena_allocate(&art->arena, file->tiles.count, sizeof(void *), error);
    art->layers = pogo__arena_allocate(&art->arena, file->layers.count, sizeof *art->layers, error);
    bool ready = art->atlas && art->sprites && art->layers;
    for (int32_t i = 0; ready && i < (int32_t)file->layers.count; i++) {
        ready = pogo__layer_art_index(&art->layers[i], pogo__pointer_at(&file->layers, i),
                                      &art->arena, error);
    }
    return ready;
}

pogo_level_art *pogo__level_art_create(const pogo_level *level, pogo__level_image_loader *load,
                                       const void *user, pogo_error *error) {
    pogo_level_art *art = pogo__allocate(1, sizeof *art, error);
    if (!art) {
        return NULL;
    }
    art->level = level;
    if (!prepare(art, error) || !add_sprites(art, load, user, error)) {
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
