// What a program has unless it carries a font. Nothing else may be defined in this file.
#include "app/retail.h"

const pogo_files pogo__carried_files = {0};
