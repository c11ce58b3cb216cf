// The languages that the player has told the system, or the browser, to use.
#ifndef POGO_PLATFORM_LOCALE_H
#define POGO_PLATFORM_LOCALE_H

enum {
    LOCALES_SIZE = 256,
};

typedef struct pogo__locales {
    char text[LOCALES_SIZE]; // such as "zh-CN,en", the favourite first; "" if there is no telling
} pogo__locales;

pogo__locales pogo__system_locales(void);

#endif
