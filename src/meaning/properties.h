// Finds properties by their words, and says what one means for whatever has it.
#ifndef POGO_MEANING_PROPERTIES_H
#define POGO_MEANING_PROPERTIES_H

#include "meaning/namer.h"

// The first property whose name is one of these phrases, as in words.h, or NULL.
const pogo_property *pogo__property_named(pogo_properties properties, const char *phrases);

// Such a property's value, or `fallback`.
float pogo__property_number(pogo_properties properties, const char *phrases, float fallback);
bool pogo__property_bool(pogo_properties properties, const char *phrases, bool fallback);

// What the property at `index` says that its owner is.
pogo__meaning pogo__meaning_of_property(pogo__namer *namer, const char *source,
                                        pogo_properties properties, int32_t index);

#endif
