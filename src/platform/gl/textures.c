// Makes OpenGL textures from images, and sends them only the strips that change.
#include "platform/gl/textures.h"

#include "gfx/image.h"

#include <string.h>

typedef struct entry {
    const pogo_image *image; // held
    uint64_t revision;       // of the image, when last sent
    pogo__gl_texture texture;
} entry;

static GLenum kind_of(const pogo__gl_texture *texture) {
    return texture->has_panels ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
}

static void bind(pogo__gl_textures *textures, int32_t unit, const pogo__gl_texture *texture) {
    textures->gl->ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    textures->gl->BindTexture(kind_of(texture), texture->name);
    textures->bound[unit] = texture->name;
}

void pogo__gl_textures_bind(pogo__gl_textures *textures, int32_t unit,
                            const pogo__gl_texture *texture) {
    if (textures->bound[unit] != texture->name) {
        bind(textures, unit, texture);
    }
}

void pogo__gl_textures_select(pogo__gl_textures *textures, const pogo__gl_texture *texture) {
    bind(textures, UNIT_CHANGING, texture);
}

static void destroy(pogo__gl_textures *textures, pogo__gl_texture *texture) {
    if (texture->framebuffer) {
        textures->gl->DeleteFramebuffers(1, &texture->framebuffer);
    }
    if (texture->name) {
        textures->gl->DeleteTextures(1, &texture->name);
        memset(textures->bound, 0, sizeof textures->bound); // the name will be given out again
    }
    *texture = (pogo__gl_texture){0};
}

static int32_t divide_up(int32_t whole, int32_t part) {
    return (whole + part - 1) / part;
}

static bool refuse(pogo__gl_textures *textures, pogo__gl_texture *texture, pogo_error *error) {
    pogo_error_set(error, POGO_ERROR_DEVICE, "OpenGL cannot make a texture of %d by %d pixels",
                   texture->width, texture->height);
    destroy(textures, texture);
    return false;
}

// This is the only place that asks for errors, since asking waits for the driver.
static bool make(pogo__gl_textures *textures, pogo__gl_texture *texture, int32_t width,
                 int32_t height, pogo_error *error) {
    const pogo__gl *gl = textures->gl;
    const int32_t columns = divide_up(width, textures->max_side);
    const int32_t rows = divide_up(height, textures->max_side);
    destroy(textures, texture);
    *texture = (pogo__gl_texture){.width = width,
                                  .height = height,
                                  .panel_width = divide_up(width, columns),
                                  .panel_height = divide_up(height, rows),
                                  .columns = columns,
                                  .has_panels = columns * rows > 1};
    gl->GenTextures(1, &texture->name);
    pogo__gl_textures_select(textures, texture);
    const GLenum kind = kind_of(texture);
    gl->TexParameteri(kind, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(kind, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    if (texture->has_panels) {
        gl->TexImage3D(kind, 0, GL_RGBA8, texture->panel_width, texture->panel_height,
                       columns * rows, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    } else {
        gl->TexImage2D(kind, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    }
    return gl->GetError() != GL_OUT_OF_MEMORY || refuse(textures, texture, error);
}

bool pogo__gl_textures_fit_target(pogo__gl_textures *textures, pogo__gl_texture *target,
                                  int32_t width, int32_t height, pogo_error *error) {
    const pogo__gl *gl = textures->gl;
    if (target->width == width && target->height == height) {
        return true;
    }
    if (!make(textures, target, width, height, error)) {
        return false;
    }
    if (target->has_panels) {
        return refuse(textures, target, error);
    }
    GLint bound = 0;
    gl->GetIntegerv(GL_FRAMEBUFFER_BINDING, &bound);
    gl->GenFramebuffers(1, &target->framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->name, 0);
    const bool is_complete = gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    gl->BindFramebuffer(GL_FRAMEBUFFER, (GLuint)bound);
    return is_complete || refuse(textures, target, error);
}

static void send_to_panels(const pogo__gl *gl, const entry *to, int32_t top, int32_t bottom) {
    const pogo__gl_texture *texture = &to->texture;
    for (int32_t y = top, end = 0; y < bottom; y = end) {
        const int32_t row = y / texture->panel_height;
        end = SDL_min((row + 1) * texture->panel_height, bottom);
        for (int32_t x = 0; x < texture->width; x += texture->panel_width) {
            gl->TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, y % texture->panel_height,
                              row * texture->columns + x / texture->panel_width,
                              SDL_min(texture->panel_width, texture->width - x), end - y, 1,
                              GL_RGBA, GL_UNSIGNED_BYTE,
                              &to->image->pixels[y * texture->width + x]);
        }
    }
}

static void send_rows(const pogo__gl *gl, const entry *to, int32_t top, int32_t bottom) {
    const int32_t width = to->texture.width;
    if (to->texture.has_panels) {
        gl->PixelStorei(GL_UNPACK_ROW_LENGTH, width);
        send_to_panels(gl, to, top, bottom);
        gl->PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    } else {
        gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, top, width, bottom - top, GL_RGBA, GL_UNSIGNED_BYTE,
                          &to->image->pixels[top * width]);
    }
}

// Strips that have changed side by side go in one call.
static void send_changes(pogo__gl_textures *textures, entry *to) {
    const pogo_image *image = to->image;
    pogo__gl_textures_select(textures, &to->texture);
    for (int32_t top = 0, bottom = 0; top < image->height; top = bottom + IMAGE_STRIP_ROWS) {
        bottom = top;
        while (bottom < image->height &&
               image->strip_revisions[bottom / IMAGE_STRIP_ROWS] > to->revision) {
            bottom += IMAGE_STRIP_ROWS;
        }
        if (bottom > top) {
            send_rows(textures->gl, to, top, SDL_min(bottom, image->height));
        }
    }
    to->revision = image->revision;
}

static bool update(pogo__gl_textures *textures, entry *known, pogo_error *error) {
    const pogo_image *image = known->image;
    pogo__gl_texture *texture = &known->texture;
    if (image->is_canvas) {
        return pogo__gl_textures_fit_target(textures, texture, image->width, image->height, error);
    }
    if (texture->width != image->width || texture->height != image->height) {
        known->revision = 0;
        if (!make(textures, texture, image->width, image->height, error)) {
            return false;
        }
    }
    if (known->revision != image->revision) {
        send_changes(textures, known);
    }
    return true;
}

// Where an image's entry is, or belongs.
static size_t place_of(const pogo__array *entries, const pogo_image *image) {
    const entry *known = entries->items;
    size_t low = 0;
    for (size_t high = entries->count; low < high;) {
        const size_t middle = (low + high) / 2;
        const bool is_before = (uintptr_t)known[middle].image < (uintptr_t)image;
        low = is_before ? middle + 1 : low;
        high = is_before ? high : middle;
    }
    return low;
}

static entry *entry_for(pogo__array *entries, const pogo_image *image, pogo_error *error) {
    const size_t place = place_of(entries, image);
    const size_t later = entries->count - place;
    if (later > 0 && ((entry *)entries->items)[place].image == image) {
        return (entry *)entries->items + place;
    }
    if (!pogo__array_add(entries, 1, sizeof(entry), error)) {
        return NULL;
    }
    entry *added = (entry *)entries->items + place;
    memmove(added + 1, added, later * sizeof *added);
    *added = (entry){.image = image};
    pogo__image_hold(image);
    return added;
}

bool pogo__gl_textures_get(pogo__gl_textures *textures, const pogo_image *image,
                           pogo__gl_texture *texture, pogo_error *error) {
    entry *known = entry_for(&textures->entries, image, error);
    if (!known || !update(textures, known, error)) {
        return false;
    }
    *texture = known->texture;
    return true;
}

bool pogo__gl_textures_bind_whole(pogo__gl_textures *textures, int32_t unit,
                                  const pogo_image *image, pogo_error *error) {
    pogo__gl_texture texture;
    if (!pogo__gl_textures_get(textures, image, &texture, error)) {
        return false;
    }
    if (texture.has_panels) {
        return pogo_error_set(
            error, POGO_ERROR_DEVICE,
            "a material's image of %d by %d pixels is past this GPU's limit of %d", image->width,
            image->height, textures->max_side);
    }
    pogo__gl_textures_bind(textures, unit, &texture);
    return true;
}

void pogo__gl_textures_sweep(pogo__gl_textures *textures) {
    entry *entries = textures->entries.items;
    size_t kept = 0;
    for (size_t i = 0; i < textures->entries.count; i++) {
        if (atomic_load(&entries[i].image->is_freed)) {
            destroy(textures, &entries[i].texture);
            pogo__image_let_go(entries[i].image);
        } else {
            entries[kept++] = entries[i];
        }
    }
    textures->entries.count = kept;
}

void pogo__gl_textures_free(pogo__gl_textures *textures) {
    const entry *entries = textures->entries.items;
    for (size_t i = 0; i < textures->entries.count; i++) {
        pogo__image_let_go(entries[i].image);
    }
    pogo__array_free(&textures->entries);
}
