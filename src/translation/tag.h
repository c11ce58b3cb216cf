// Language tags (BCP 47), also as files and locales spell them: zh-CN, zh_Hans, sr_RS.UTF-8@latin.
#ifndef POGO_TRANSLATION_TAG_H
#define POGO_TRANSLATION_TAG_H

#include "core/text.h"

enum {
    TAG_SIZE = 32,
    SUBTAG_SIZE = 5,
};

typedef struct pogo__tag {
    char code[TAG_SIZE]; // in the standard spelling
    char language[SUBTAG_SIZE];
    char script[SUBTAG_SIZE]; // "" if unknown. Chinese has it from its region.
    char region[SUBTAG_SIZE];
} pogo__tag;

bool pogo__tag_parse(pogo__span text, pogo__tag *tag);

// From worst to best.
typedef enum pogo__tag_fit {
    TAG_UNFIT, // another language or script
    TAG_OTHER_REGION,
    TAG_ANY_REGION,
    TAG_SAME_REGION,
    TAG_SAME,
} pogo__tag_fit;

// How well text in `offered` suits someone who reads `wanted`.
pogo__tag_fit pogo__tag_compare(const pogo__tag *offered, const pogo__tag *wanted);

// What its readers call the language; NULL if that is not known.
const char *pogo__tag_name(const pogo__tag *tag);

#endif
