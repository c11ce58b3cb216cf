// A shader from a file.
#include <pogo/load.h>

#include "gfx/shader.h"

bool pogo_shader_reload(pogo_shader *shader, const pogo_files *files, pogo_error *error) {
    pogo_bytes bytes = pogo_bytes_load(files, shader->name, error);
    const pogo__span text = {(const char *)bytes.data, bytes.size};
    const bool is_read = bytes.data && pogo__shader_set_text(shader, text, error);
    pogo_bytes_free(&bytes);
    return is_read;
}

pogo_shader *pogo_shader_load(const pogo_files *files, const char *path, pogo_error *error) {
    const pogo_shader_options options = {.name = path ? path : "",
                                         .on_warning = files ? files->on_warning : NULL,
                                         .user = files ? files->user : NULL};
    pogo_shader *shader = pogo__shader_create_empty(&options, error);
    if (shader && !pogo_shader_reload(shader, files, error)) {
        pogo_shader_free(shader);
        return NULL;
    }
    return shader;
}
