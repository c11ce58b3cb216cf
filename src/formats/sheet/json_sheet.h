// What the two halves of the JSON sheet reader share.
#ifndef POGO_FORMATS_SHEET_JSON_SHEET_H
#define POGO_FORMATS_SHEET_JSON_SHEET_H

#include "formats/json.h"
#include "formats/sheet/sheet.h"

// The field `key`, an object with x, y, w and h. All zero if it is absent.
pogo_irect pogo__sheet_json_area(pogo__json *json, const json_t *object, const char *key);

// Adds the tags, layers and slices that Aseprite's export lists under "meta".
bool pogo__sheet_read_aseprite_meta(pogo__sheet_reader *reader, pogo__json *json,
                                    const json_t *meta);

#endif
