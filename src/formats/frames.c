// Loads plain images into an atlas: a grid on one sheet, or a run of numbered files.
#include <pogo/load.h>

#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "formats/files.h"
#include "gfx/atlas.h"

enum {
    MAX_FRAMES = 10000,
};

// A path with a number in it.
typedef struct numbered_path {
    pogo__path text;  // without the number
    size_t number_at; // where it goes
    int digits;       // how many it is padded to
} numbered_path;

typedef struct frame_run {
    numbered_path pattern;
    int32_t first_number;
    pogo__array images; // of pogo_image *
} frame_run;

bool pogo_atlas_load_cells(pogo_atlas *atlas, const pogo_files *files, const char *path,
                           const pogo_cells_options *cells, pogo_error *error) {
    pogo_image *sheet = pogo_image_load(files, path, error);
    const bool is_added = sheet && pogo_atlas_add_cells(atlas, sheet, cells, error);
    if (sheet && !is_added && error) {
        pogo_error_set(error, error->code, "%s: %s", path, error->message);
    }
    pogo_image_free(sheet);
    return is_added;
}

// The length of the `%d` or `%0Nd` at `text`, or 0 if there is none.
static size_t read_field(const char *text, int *digits) {
    if (strncmp(text, "%0", 2) == 0 && text[2] >= '1' && text[2] <= '9' && text[3] == 'd') {
        *digits = text[2] - '0';
        return strlen("%0Nd");
    }
    return strncmp(text, "%d", 2) == 0 ? 2 : 0;
}

static bool parse_pattern(const char *text, numbered_path *pattern, pogo_error *error) {
    size_t length = 0;
    size_t fields = 0;
    const char *at = text ? text : "";
    while (*at && length + sizeof "999999999" < PATH_SIZE) {
        const size_t field = read_field(at, &pattern->digits);
        if (field > 0) {
            pattern->number_at = length;
            fields++;
            at += field;
        } else {
            pattern->text.text[length++] = *at;
            at += at[0] == '%' && at[1] == '%' ? 2 : 1;
        }
    }
    return (fields == 1 && *at == '\0') ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "%s: a pattern is a path with one %%d or %%03d where the number goes",
                          text ? text : "(null)");
}

static pogo__path frame_path(const frame_run *run, size_t index) {
    const numbered_path *pattern = &run->pattern;
    pogo__path path;
    snprintf(path.text, sizeof path.text, "%.*s%0*d%s", (int)pattern->number_at, pattern->text.text,
             pattern->digits, run->first_number + (int32_t)index,
             pattern->text.text + pattern->number_at);
    return path;
}

static bool load_images(frame_run *run, const pogo_files *files, int32_t count, pogo_error *error) {
    run->first_number = pogo__file_exists(files, frame_path(run, 0).text) ? 0 : 1;
    for (size_t i = 0; count <= 0 || i < (size_t)count; i++) {
        const pogo__path path = frame_path(run, i);
        if (count <= 0 && i > 0 && !pogo__file_exists(files, path.text)) {
            break;
        }
        if (i == MAX_FRAMES) {
            return pogo_error_set(error, POGO_ERROR_LIMIT, "%s: is past the limit of %d frames",
                                  path.text, MAX_FRAMES);
        }
        pogo_image **image = pogo__array_add(&run->images, 1, sizeof(pogo_image *), error);
        if (!image) {
            return false;
        }
        *image = pogo_image_load(files, path.text, error);
        if (!*image) {
            return false;
        }
    }
    return true;
}

static bool add_images(pogo_atlas *atlas, const frame_run *run, pogo_error *error) {
    pogo_image *const *images = run->images.items;
    for (size_t i = 0; i < run->images.count; i++) {
        pogo__path path = frame_path(run, i);
        const char *name = pogo__path_file_name(path.text);
        const char *extension = strrchr(name, '.');
        if (extension) {
            path.text[extension - path.text] = '\0';
        }
        if (!pogo_atlas_add(atlas, &(pogo_region){name, pogo_image_sprite(images[i])}, error)) {
            return false;
        }
    }
    return true;
}

bool pogo_atlas_load_frames(pogo_atlas *atlas, const pogo_files *files, const char *pattern,
                            const pogo_frames_options *options, pogo_error *error) {
    const pogo_frames_options frames = options ? *options : (pogo_frames_options){0};
    frame_run run = {0};
    const pogo__atlas_mark mark = pogo__atlas_mark_now(atlas);
    pogo_clip clip = {.first = mark.sprite_count, .interval = frames.interval};
    const bool is_added = parse_pattern(pattern, &run.pattern, error) &&
                          load_images(&run, files, frames.count, error) &&
                          add_images(atlas, &run, error);
    clip.count = (int32_t)run.images.count;
    pogo_image **images = run.images.items;
    for (size_t i = 0; i < run.images.count; i++) {
        pogo_image_free(images[i]);
    }
    pogo__array_free(&run.images);
    return pogo__atlas_keep_if(
        atlas, mark,
        is_added && (!frames.name || pogo_atlas_add_clip(atlas, frames.name, &clip, error)));
}
