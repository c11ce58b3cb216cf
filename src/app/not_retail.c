// What a program has unless it is an export. Nothing else may be defined in this file.
#include "app/retail.h"

const pogo_files pogo__retail_files = {0};
