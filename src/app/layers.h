// The layers that the app draws on, above those of the game.
#ifndef POGO_APP_LAYERS_H
#define POGO_APP_LAYERS_H

#include <pogo/batch.h>

enum {
    DEBUG_LAYER = 1 << 29,
    FIRST_SCENE_LAYER = 1 << 30,
    LAYERS_A_SCENE = 1 << 24,
    TOP_LAYER = INT32_MAX,
};

// Goes to `layer`, and undoes whatever else the drawing before has set.
static inline void pogo__begin_layer(pogo_batch *batch, int32_t layer) {
    pogo_batch_set_camera(batch, NULL);
    pogo_batch_set_clip(batch, NULL);
    pogo_batch_set_blend(batch, POGO_BLEND_ALPHA);
    pogo_batch_set_layer(batch, layer);
}

#endif
