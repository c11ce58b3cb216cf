// Draws a check's picture, layer by layer.
#include "kit/picture/picture.h"

#include "gfx/text/font.h"
#include "kit/picture/world.h"

enum {
    PLAN_TILE = 8, // pixels; the zoom is a whole number
};

// A glyph that first needed memory while being drawn would fail silently, as a box.
static bool prepare_signs(pogo_font *font, pogo_error *error) {
    return pogo__font_prepare(font, U'✓', error) && pogo__font_prepare(font, U'✕', error) &&
           pogo__font_prepare(font, U'·', error);
}

static bool paint(pogo__picture *picture, const pogo_kit *kit, pogo_irect whole,
                  pogo_error *error) {
    if (!pogo__canvas_make(&picture->canvas, whole.width, whole.height,
                           pogo_color_rgba(PAPER_COLOR), error) ||
        !pogo__picture_draw_art(picture, kit, error) || !pogo__picture_shade(picture, error)) {
        return false;
    }
    pogo_batch_begin(picture->batch,
                     &(pogo_batch_options){.width = whole.width, .height = whole.height});
    pogo__picture_draw_marks(picture);
    pogo__picture_draw_tags(picture);
    pogo__picture_draw_margins(picture);
    return true;
}

static pogo_image *draw(pogo__picture *picture, const pogo_kit *kit, int32_t tile_size,
                        pogo_error *error) {
    if (picture->report->room_count > 1) {
        return pogo__picture_draw_world(picture, kit, tile_size, error);
    }
    pogo__picture_fit_map(picture, tile_size);
    const pogo_irect whole = pogo__picture_lay_out(picture);
    pogo_image *image = paint(picture, kit, whole, error)
                            ? pogo_image_create(whole.width, whole.height, error)
                            : NULL;
    if (!image) {
        return NULL;
    }
    pogo_image_write(image, whole, picture->canvas.pixels);
    if (!pogo_batch_render(picture->batch, image, error)) {
        pogo_image_free(image);
        return NULL;
    }
    return image;
}

pogo_image *pogo_check_create_picture(const pogo_check *check, const pogo_kit *kit,
                                      const pogo_check_picture_options *options,
                                      pogo_error *error) {
    const pogo_check_picture_options asked = options ? *options : (pogo_check_picture_options){0};
    if (kit && check->platformer != pogo_kit_platformer(kit)) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT,
                       "the check and the kit were made from different platformers");
        return NULL;
    }
    const pogo_platformer_info *level =
        kit ? pogo_platformer_describe(pogo_kit_platformer(kit)) : NULL;
    const pogo_check_hero hero = check->model.hero(check->start, check->model.user);
    const char *name = level ? pogo_level_describe(level->level)->name : "Level";
    pogo_check_summary *summary = pogo_check_summary_create(check, error);
    pogo__picture picture = {
        .check = check,
        .report = pogo_check_describe(check),
        .summary = summary,
        .level = level,
        .room = hero.room,
        .grid = check->model.rooms[hero.room].grid,
        .hero_height = pogo_box_to_rect(hero.body.box).height,
        .tile_size = level ? level->tile_size : (pogo_vec2){PLAN_TILE, PLAN_TILE},
        .title = asked.title ? asked.title : name,
        .batch = summary ? pogo_batch_create(error) : NULL,
    };
    picture.font = picture.batch ? pogo_font_create(error) : NULL;
    pogo_image *image = picture.font && pogo_font_use_system(picture.font, &asked.fonts, error) &&
                                prepare_signs(picture.font, error)
                            ? draw(&picture, kit, asked.tile_size, error)
                            : NULL;
    pogo__canvas_free(&picture.canvas);
    pogo_font_free(picture.font);
    pogo_batch_free(picture.batch);
    pogo_check_summary_free(summary);
    return image;
}
