#include "actors/cast.h"

#include <stdio.h>

pogo_platformer_options cast_options(const char *hero) {
    static pogo_controller_settings settings;
    settings = pogo_controller_defaults();
    pogo_error error;
    if (!pogo_controller_settings_parse(&settings, hero, strlen(hero), "hero", &error)) {
        fail_msg("%s", error.message);
    }
    return (pogo_platformer_options){.settings = &settings, .conventions = POGO_CONVENTIONS_LATEST};
}

stage cast_open(const char *objects, const char *hero) {
    const pogo_platformer_options options = cast_options(hero);
    // An exit out of reach, so that no door is guessed to be one.
    char all[2048];
    snprintf(all, sizeof all, "%s%s", objects, OBJECT("class='exit'", 304, 0, 16, 16, ""));
    return stage_open_room(all, &options);
}

pogo_platformer_status cast_status(const stage *play) {
    return pogo_platformer_status_of(play->rules, play->state);
}

pogo_actor *cast_actor(const stage *play, int32_t index) {
    pogo_actor *actor = pogo_actor_next(play->rules, play->state, NULL);
    for (int32_t i = 0; actor && i < index; i++) {
        actor = pogo_actor_next(play->rules, play->state, actor);
    }
    return actor;
}

int32_t cast_count(const stage *play) {
    int32_t count = 0;
    while (cast_actor(play, count)) {
        count++;
    }
    return count;
}

pogo_vec2 cast_feet(const stage *play, int32_t index) {
    const pogo_actor *actor = cast_actor(play, index);
    assert_non_null(actor);
    return pogo_body_feet(&actor->body);
}
