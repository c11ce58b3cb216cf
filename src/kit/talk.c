// A talk with a person: opening the box, holding play while it is open, and telling `step` of it.
#include "kit/talk.h"

#include <math.h>
#include <stdio.h>

#include "platformer/builder.h"
#include "platformer/stock/stock.h"

enum {
    BOX_ROOM = 68, // at the bottom of the view, in the HUD's pixels
};

#define REACH 1.0f      // tiles beside a person from which the hero can talk
#define TAP_HEIGHT 2.5f // tiles above one that take a tap, for the prompt is there
#define TURN_PITCH 0.75f
#define CHOICE_PITCH 1.5f

pogo_markup pogo__kit_markup(const pogo_kit *kit, const pogo_frame *frame) {
    pogo_markup markup = frame->markup;
    markup.icons = kit->options.atlas;
    markup.fallback_icons = kit->art.atlas;
    return markup;
}

static pogo_rect reach_of(const pogo_thing *person, const pogo_platformer_state *state) {
    const pogo_rect area = pogo_thing_area(person, state);
    return (pogo_rect){area.x - REACH, area.y, area.width + 2 * REACH, area.height};
}

const pogo_thing *pogo__person_at_hand(const pogo_kit *kit, const pogo_platformer_state *state) {
    const pogo_body *hero = &state->hero.body;
    const bool is_steady =
        hero->contacts & POGO_CONTACT_GROUND || state->hero.pose == POGO_POSE_SWIM;
    if (state->phase != POGO_PLATFORMER_PLAYING || !is_steady) {
        return NULL;
    }
    const pogo_platformer *room = pogo__room_in_play(kit->platformer, state);
    const pogo__thing_list near = pogo__nearby_find(&room->nearby, hero);
    const pogo_thing *nearest = NULL;
    float least = INFINITY;
    for (size_t i = 0; i < near.count && near.indices[i] < room->info.thing_count; i++) {
        const pogo_thing *thing = &room->info.things[near.indices[i]];
        const pogo_rect reach = reach_of(thing, state);
        const float distance = fabsf(pogo_rect_center(reach).x - pogo_body_feet(hero).x);
        if (distance < least && pogo_rect_overlaps(reach, pogo_box_to_rect(hero->box)) &&
            !pogo_thing_is_gone(thing, state) && pogo__is_person(kit, thing) &&
            pogo__saying_of(kit, thing, state)[0]) {
            nearest = thing;
            least = distance;
        }
    }
    return nearest;
}

static bool is_tapped(const pogo_kit *kit, const pogo_frame *frame, const pogo_thing *person,
                      const pogo_input *input) {
    const pogo_platformer *room = pogo_platformer_room(kit->platformer, person->room);
    pogo_rect area = reach_of(person, frame->current);
    area.y -= TAP_HEIGHT;
    area.height += TAP_HEIGHT;
    const pogo_vec2 point = pogo_camera_to_world(&kit->viewpoint.camera, pogo_input_pointer(input));
    return pogo_input_pressed(input, POGO_ACTION_POINTER) &&
           pogo_rect_contains(pogo__rect_in(&room->info, area), point);
}

// The box goes where it leaves the two of them in sight.
static bool is_hero_low(const pogo_kit *kit, const pogo_frame *frame) {
    const pogo_platformer *room = pogo__room_in_play(kit->platformer, frame->current);
    const pogo_vec2 feet = pogo__point_in(&room->info, pogo__hero_feet(kit, frame));
    const float below = frame->view_size.y - pogo_camera_to_screen(&kit->viewpoint.camera, feet).y;
    return below < BOX_ROOM * pogo__hud_scale(frame->view_size);
}

static void open_box(pogo_kit *kit, const pogo_frame *frame, const pogo_thing *person) {
    pogo_dialogue_options options = {
        .speaker = pogo__thing_text(person, "speaker"),
        .text = pogo__saying_of(kit, person, frame->current),
        .style = kit->options.talk_style ? *kit->options.talk_style
                                         : pogo_menu_style_defaults(frame->font),
        .markup = pogo__kit_markup(kit, frame),
        .view_size = pogo_vec2_divide(frame->view_size, pogo__hud_scale(frame->view_size)),
        .is_at_top = is_hero_low(kit, frame),
    };
    options.style.font = options.style.font ? options.style.font : frame->font;
    options.style.translation = frame->translation;
    pogo_error error;
    kit->talk.box = pogo_dialogue_create(&options, &error);
    kit->talk.person = person;
    kit->talk.covers_hud = options.is_at_top;
    kit->talk.is_new = true;
    if (!kit->talk.box) {
        pogo__kit_warn(kit, frame, error.message);
    }
}

static void close_box(pogo__talk *talk, uint32_t answer) {
    pogo_dialogue_free(talk->box);
    talk->box = NULL;
    talk->answer = answer;
    talk->has_just_ended = true;
}

// A talk does not outlast a restart or a rewind.
static void catch_up(pogo__talk *talk, const pogo_frame *frame) {
    if (talk->leaps != frame->run.leaps || frame->run.is_rewinding) {
        talk->answer = 0;
        if (talk->box) {
            close_box(talk, 0);
        }
    }
    talk->leaps = frame->run.leaps;
}

bool pogo_kit_before_tick(pogo_kit *kit, const pogo_frame *frame, pogo_inputs *inputs) {
    pogo__talk *talk = &kit->talk;
    catch_up(talk, frame);
    talk->is_offered = true;
    if (talk->box) {
        return false;
    }
    // The presses that worked the box must not also make him jump.
    for (size_t i = 0; talk->has_just_ended && i < POGO_MAX_PLAYERS; i++) {
        inputs->players[i].pressed = 0;
    }
    inputs->cue = inputs->cue ? inputs->cue : talk->answer;
    talk->is_answering = inputs->cue == talk->answer;

    const pogo_input *input = &inputs->players[0];
    const bool may_ask =
        pogo_input_pressed(input, POGO_ACTION_UP) || pogo_input_pressed(input, POGO_ACTION_POINTER);
    const pogo_thing *person =
        may_ask && !talk->answer ? pogo__person_at_hand(kit, frame->current) : NULL;
    if (person &&
        (pogo_input_pressed(input, POGO_ACTION_UP) || is_tapped(kit, frame, person, input))) {
        open_box(kit, frame, person);
    }
    return !talk->box;
}

static void check_thing(const pogo_kit *kit, const pogo_frame *frame, const pogo_thing *thing) {
    const pogo_level *level = pogo_platformer_room(kit->platformer, thing->room)->info.level;
    const bool speaks =
        pogo__look_of(kit, thing)->say || pogo__has_hero_properties(thing->properties);
    for (int32_t i = 0; speaks && i < thing->properties.count; i++) {
        const pogo_property *property = &thing->properties.items[i];
        pogo_error fault;
        if (!pogo__check_saying(kit, frame, thing, property, &fault)) {
            pogo_error_set(&fault, fault.code, "the object at tile %.0f,%.0f: property %s: %s",
                           (double)floorf(thing->area.x), (double)floorf(thing->area.y),
                           property->name, fault.message);
            pogo__name_level_in(&fault, level);
            pogo__kit_warn(kit, frame, fault.message);
        }
    }
}

// Buttons and translations come with the frame, so this is done in the first, and for each
// language.
static void check_texts(pogo_kit *kit, const pogo_frame *frame) {
    const int32_t language = pogo_translation_languages(frame->translation).current;
    if (kit->talk.is_checked && kit->talk.checked_language == language) {
        return;
    }
    kit->talk.is_checked = true;
    kit->talk.checked_language = language;
    for (int32_t index = 0; index < kit->platformer->info.room_count; index++) {
        const pogo_platformer_info *room = &pogo_platformer_room(kit->platformer, index)->info;
        pogo_error fault;
        if (!pogo__check_ambient(pogo_level_describe(room->level)->properties, &fault)) {
            pogo__name_level_in(&fault, room->level);
            pogo__kit_warn(kit, frame, fault.message);
        }
        for (int32_t i = 0; i < room->thing_count; i++) {
            check_thing(kit, frame, &room->things[i]);
        }
    }
}

static bool name_any_button(const char *action, char *label, size_t size, void *user) {
    (void)user;
    snprintf(label, size, "%s", action);
    return true;
}

void pogo__check_texts_now(pogo_kit *kit) {
    check_texts(kit, &(pogo_frame){.markup = {.name_button = name_any_button}});
    kit->talk.is_checked = false;
}

static void play_blip(const pogo_kit *kit, pogo_dialogue_event event) {
    pogo_sound *blip = kit->options.talk_sound ? kit->options.talk_sound : kit->talk.blip;
    pogo_play_options options = {.pitch = 1};
    if (event == POGO_DIALOGUE_TURNED || event == POGO_DIALOGUE_ENDED) {
        options.pitch = TURN_PITCH;
    } else if (event == POGO_DIALOGUE_MOVED || event == POGO_DIALOGUE_CHOSEN) {
        options.pitch = CHOICE_PITCH;
    }
    if (kit->options.mixer && event != POGO_DIALOGUE_NONE) {
        pogo_mixer_play(kit->options.mixer, blip, &options);
    }
}

// In the HUD's pixels. His own buttons work it too, with jump to confirm.
static pogo_input input_for_box(const pogo_frame *frame) {
    pogo_input input = frame->menu;
    const float scale = pogo__hud_scale(frame->view_size);
    input.pointer_x = (int16_t)((float)input.pointer_x / scale);
    input.pointer_y = (int16_t)((float)input.pointer_y / scale);
    const uint32_t steering = POGO_ACTION_BIT(POGO_ACTION_UP) | POGO_ACTION_BIT(POGO_ACTION_DOWN);
    input.pressed |= frame->input.pressed & steering;
    if (pogo_input_pressed(&frame->input, POGO_ACTION_JUMP) &&
        !(input.pressed & (steering | POGO_ACTION_BIT(POGO_ACTION_POINTER)))) {
        input.pressed |= POGO_ACTION_BIT(POGO_ACTION_CONFIRM);
    }
    return input;
}

void pogo__update_talk(pogo_kit *kit, const pogo_frame *frame) {
    pogo__talk *talk = &kit->talk;
    check_texts(kit, frame);
    catch_up(talk, frame);
    // With no run time, a pause menu has the input.
    if (!talk->box || frame->run_dt <= 0) {
        return;
    }
    const pogo_input input = talk->is_new ? (pogo_input){0} : input_for_box(frame);
    const pogo_dialogue_event event = pogo_dialogue_update(talk->box, &input, frame->dt);
    talk->is_new = false;
    play_blip(kit, event);
    if (event == POGO_DIALOGUE_ENDED) {
        close_box(talk, pogo__answer_cue(talk->person, pogo_dialogue_choice(talk->box)));
    }
}

void pogo__draw_talk(const pogo_kit *kit, const pogo_frame *frame) {
    // It covers whatever hints the game draws next.
    const int32_t layer = pogo_batch_layer(frame->batch);
    pogo_batch_set_layer(frame->batch, layer + 1);
    pogo_draw_dialogue(frame->batch, kit->talk.box);
    pogo_batch_set_layer(frame->batch, layer);
}
