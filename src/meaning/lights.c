// The words for lights.
#include "meaning/lights.h"

#include "meaning/words.h"

static pogo__light_kind kind_named(const char *name) {
    const pogo__words words = pogo__words_of(name);
    if (pogo__words_have(
            &words, "torch, torche, candle, campfire, brazier, 火把, 火炬, 蜡烛, 篝火, 松明")) {
        return LIGHT_FLAME;
    }
    // "Light blue block" is no light.
    const bool is_light =
        pogo__words_have(&words, "light") &&
        pogo__words_are_only(words,
                             "light, source, spot, point, cone, wall, ceiling, street, sun, moon");
    return is_light || pogo__words_have(&words, "lamp, lantern, spotlight, 灯, 燈, 光源, ライト")
               ? LIGHT_LAMP
               : LIGHT_NONE;
}

pogo__light_kind pogo__light_kind_of(const pogo_object *object) {
    const char *label = object->class_name[0] ? object->class_name
                        : object->name[0]     ? object->name
                        : object->layer       ? object->layer->name
                                              : "";
    return kind_named(label);
}
