#include "stage.h"

#include "art.h"
#include "assets.h" // written by pogo_add_assets, in CMakeLists.txt
#include "rules.h"

#define USUAL_MUSIC "sounds/day.synth"

// A map chooses its tune with a property called "music".
static const char *music_of(const pogo_kit *kit) {
    const pogo_platformer_info *rules = pogo_platformer_describe(pogo_kit_platformer(kit));
    const pogo_level_info *map = pogo_level_describe(rules->level);
    return pogo_properties_text(map->properties, "music", USUAL_MUSIC);
}

bool load_stage(stage *loaded, pogo_app *app, const char *map, pogo_error *error) {
    const pogo_files files = assets(app);

    loaded->art = pogo_atlas_create(error);
    if (!loaded->art || !load_art(loaded->art, &files, error)) {
        return false;
    }

    const pogo_kit_options options = {
        .files = &files,
        .mixer = pogo_app_mixer(app),
        .zoom = 1,
        .draw_thing = draw_thing,
        .user = loaded->art, // passed on to draw_thing
    };
    loaded->kit = load_map(map, &options, error);
    if (!loaded->kit) {
        return false;
    }

    return load_sounds(&loaded->sounds, &files, music_of(loaded->kit), error);
}

void free_stage(const stage *old) {
    pogo_kit_free(old->kit);
    pogo_atlas_free(old->art);
    free_sounds(&old->sounds);
}

const pogo_sim *stage_rules(const stage *loaded) {
    return pogo_platformer_sim(pogo_kit_platformer(loaded->kit));
}
