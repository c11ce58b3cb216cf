// Targets for pictures, fonts and sounds.
#include <pogo/pogo.h>

#include "formats/bmfont/bmfont.h"
#include "targets.h"

extern const pogo_files sheet_fixtures;

enum {
    // Packing more than this into an atlas is slow, and shows nothing new.
    MAX_PACKED_PIXELS = 1 << 20,
    PLAYED_FRAMES = 512,
    FASTEST_PITCH = 16,
};

bool fuzz_image(pogo_embedded_file input, pogo_error *error) {
    fuzz_folder folder;
    pogo_image *image = pogo_image_load(fuzz_mount(&folder, input, NULL), input.path, error);
    const bool is_loaded = image != NULL;
    pogo_image_free(image);
    return is_loaded;
}

// Long music is decoded only as it plays, and seeks only as it loops.
static void play_a_moment(pogo_sound *sound) {
    float samples[2 * PLAYED_FRAMES];
    pogo_mixer *mixer = pogo_mixer_create(&(pogo_mixer_options){.voices = 1}, NULL);
    pogo_mixer_play(mixer, sound, &(pogo_play_options){.loop = true, .pitch = FASTEST_PITCH});
    pogo_mixer_render(mixer, samples, PLAYED_FRAMES);
    pogo_mixer_free(mixer);
}

bool fuzz_sound(pogo_embedded_file input, pogo_error *error) {
    fuzz_folder folder;
    pogo_sound *sound = pogo_sound_load(fuzz_mount(&folder, input, NULL), input.path, error);
    const bool is_loaded = sound != NULL;
    fuzz_require(!sound || pogo_sound_duration(sound) >= 0, "a sound has a length");
    play_a_moment(sound);
    pogo_sound_free(sound);
    return is_loaded;
}

static void use_sheet(const pogo_sheet *sheet) {
    int64_t pixels = 0;
    for (int32_t i = 0; i < pogo_sheet_frame_count(sheet); i++) {
        const pogo_irect source = pogo_sheet_frame_at(sheet, i)->sprite.source;
        pixels += (int64_t)source.width * source.height;
    }
    for (int32_t i = 0; i < pogo_sheet_tag_count(sheet); i++) {
        const pogo_clip *clip = &pogo_sheet_tag_at(sheet, i)->clip;
        fuzz_require(clip->count == 0 || pogo_sheet_frame_at(sheet, pogo_clip_frame_at(clip, 1)),
                     "a tag shows the sheet's frames");
    }
    for (int32_t i = 0; i < pogo_sheet_layer_count(sheet); i++) {
        fuzz_require(pogo_sheet_layer_at(sheet, i)->parent < i, "a group comes before its members");
    }
    if (pixels <= MAX_PACKED_PIXELS) {
        pogo_atlas *atlas = pogo_atlas_create(NULL);
        fuzz_require(pogo_atlas_add_sheet(atlas, sheet, "a", NULL), "any sheet fits an atlas");
        pogo_atlas_free(atlas);
    }
}

bool fuzz_sheet(pogo_embedded_file input, pogo_error *error) {
    fuzz_folder folder;
    pogo_sheet *sheet =
        pogo_sheet_load(fuzz_mount(&folder, input, &sheet_fixtures), input.path, error);
    if (!sheet) {
        return false;
    }
    use_sheet(sheet);
    pogo_sheet_free(sheet);
    return true;
}

bool fuzz_aseprite(pogo_embedded_file input, pogo_error *error) {
    const bool is_image = fuzz_image(input, error);
    return fuzz_sheet(input, error) && is_image;
}

// Other fonts are FreeType's to read, and it is fuzzed by its makers.
bool fuzz_bmfont(pogo_embedded_file input, pogo_error *error) {
    fuzz_folder folder;
    const pogo_files *files = fuzz_mount(&folder, input, &sheet_fixtures);
    pogo_bytes bytes = pogo_bytes_load(files, input.path, error);
    const bool is_bmfont = bytes.data && pogo__is_bmfont(&bytes);
    pogo_bytes_free(&bytes);
    if (!is_bmfont) {
        return pogo_error_set(error, POGO_ERROR_FORMAT, "not a BMFont");
    }
    pogo_font *font = pogo_font_load(files, input.path, NULL, error);
    pogo_batch *batch = pogo_batch_create(NULL);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = 1, .height = 1});
    pogo_draw_text(batch, font, "AB A\t中?",
                   &(pogo_text_options){.wrap_width = 1, .outline = POGO_BLACK});
    pogo_batch_free(batch);
    const bool is_loaded = font != NULL;
    pogo_font_free(font);
    return is_loaded;
}
