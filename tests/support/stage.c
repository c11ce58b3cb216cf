#include "support/stage.h"

#include <pogo/load.h>

#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"

enum {
    MAP_TEXT_SIZE = 8192,
};

stage stage_open(const char *content, const pogo_platformer_options *options) {
    const pogo_embedded_file file = {"level", content, strlen(content)};
    return stage_open_files(&file, 1, options);
}

stage stage_open_files(const pogo_embedded_file *files, size_t count,
                       const pogo_platformer_options *options) {
    const pogo_files table = {.embedded = files, .embedded_count = count};
    stage play = {0};
    play.level = pogo_level_load(&table, files[0].path, NULL, &play.error);
    if (!play.level) {
        fail_msg("%s", play.error.message);
    }
    play.rules = pogo_platformer_create(play.level, options, &play.error);
    if (play.rules) {
        const pogo_sim *sim = pogo_platformer_sim(play.rules);
        play.info = pogo_platformer_describe(play.rules);
        play.state = malloc(sim->state_size);
        pogo_sim_init(sim, play.state, NULL);
    }
    return play;
}

stage stage_open_map(const char *tiles, const char *layers,
                     const pogo_platformer_options *options) {
    char map[MAP_TEXT_SIZE];
    snprintf(map, sizeof map,
             "<map version='1.10' orientation='orthogonal' width='20' height='10' tilewidth='16' "
             "tileheight='16'><tileset firstgid='1' name='t' tilewidth='16' tileheight='16' "
             "tilecount='16' columns='16'><image source='t.png' width='256' height='16'/>%s"
             "</tileset>%s</map>",
             tiles, layers);
    return stage_open(map, options);
}

stage stage_open_room(const char *objects, const pogo_platformer_options *options) {
    char layer[MAP_TEXT_SIZE / 2];
    snprintf(layer, sizeof layer, "<objectgroup name='Things'>%s%s%s</objectgroup>",
             OBJECT("id='100' name='Floor'", 0, 144, 320, 16, ""),
             OBJECT("id='101' name='Player'", 16, 128, 16, 16, ""), objects);
    return stage_open_map("", layer, options);
}

void stage_close(stage *play) {
    free(play->state);
    pogo_platformer_free(play->rules);
    pogo_level_free(play->level);
}

void stage_hold(stage *play, uint32_t actions, int32_t ticks) {
    if (!play->rules) {
        fail_msg("%s", play->error.message);
    }
    for (int32_t tick = 0; tick < ticks; tick++) {
        pogo_inputs inputs = {{{.held = actions, .pressed = actions & ~play->held}}, 0};
        int8_t *axes = inputs.players[0].axes;
        axes[POGO_AXIS_X] = (int8_t)(POGO_AXIS_FULL * (!!(actions & RIGHT) - !!(actions & LEFT)));
        axes[POGO_AXIS_Y] = (int8_t)(POGO_AXIS_FULL * (!!(actions & DOWN) - !!(actions & UP)));
        play->held = actions;
        pogo_events events;
        pogo_sim_step(pogo_platformer_sim(play->rules), play->state, &inputs, &events);
        for (int32_t i = 0; i < events.count; i++) {
            play->events[events.items[i].kind]++;
        }
    }
}

void stage_place(stage *play, float x, float y) {
    const pogo_platformer_status status = pogo_platformer_status_of(play->rules, play->state);
    play->state->hero = pogo_hero_make(status.controller, (pogo_vec2){x, y});
}

pogo_vec2 stage_feet(const stage *play) {
    return pogo_body_feet(&play->state->hero.body);
}

uint32_t stage_terrain(const stage *play, float x, float y) {
    if (!play->rules) {
        fail_msg("%s", play->error.message);
        return 0;
    }
    const pogo_box point = pogo_box_from_rect((pogo_rect){x, y, 0.001f, 0.001f});
    return pogo_world_touch(&(pogo_world){.grid = play->info->grid}, point, POGO_SHAPE_CUSTOM - 1);
}
