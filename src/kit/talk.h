// What things say: in a bubble, or in a dialogue box while play waits.
#ifndef POGO_KIT_TALK_H
#define POGO_KIT_TALK_H

#include "kit/figure.h"

// people.c

// The text of the property with this name, in any letter case; "" if there is none.
const char *pogo__thing_text(const pogo_thing *thing, const char *name);

bool pogo__is_person(const pogo_kit *kit, const pogo_thing *thing);

// Gives a person's figure its picture, which is kept in `art`, and turns it to the hero.
void pogo__dress_person(pogo__figure *figure, pogo__art_clip *art);

// What a sign, a person or a pick-up says to the hero as he is in `state`, before translation.
const char *pogo__saying_of(const pogo_kit *kit, const pogo_thing *thing,
                            const pogo_platformer_state *state);

// Fails if one of such a thing's properties would not be shown as it is meant to be.
bool pogo__check_saying(const pogo_kit *kit, const pogo_frame *frame, const pogo_thing *thing,
                        const pogo_property *property, pogo_error *error);

// talk.c

// The frame's markup, with the game's icons and the built-in ones.
pogo_markup pogo__kit_markup(const pogo_kit *kit, const pogo_frame *frame);

// The nearest person whom the hero could talk to now, or NULL.
const pogo_thing *pogo__person_at_hand(const pogo_kit *kit, const pogo_platformer_state *state);

// For a kit that is to have no frame.
void pogo__check_texts_now(pogo_kit *kit);

void pogo__update_talk(pogo_kit *kit, const pogo_frame *frame);
void pogo__draw_talk(const pogo_kit *kit, const pogo_frame *frame);

#endif
