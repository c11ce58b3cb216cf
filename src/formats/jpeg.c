// Reads JPEG through libjpeg, whose error handler must not return.
#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

#include "formats/image_file.h"
#include "gfx/image.h"

enum {
    // Encoders write about ten scans, and each costs a pass over the whole picture.
    MAX_SCANS = 100,
    RGB_SIZE = 3,
};

typedef struct jpeg_reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf failure;
    const pogo_bytes *bytes;
    const char *name;
    pogo_error *error;
    pogo_image *image;
} jpeg_reader;

bool pogo__is_jpeg(const pogo_bytes *bytes) {
    return pogo__bytes_have(bytes, 0, "\xff\xd8\xff");
}

static void stop(j_common_ptr jpeg) {
    jpeg_reader *reader = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    const size_t unread = reader->jpeg.src ? reader->jpeg.src->bytes_in_buffer : 0;
    pogo_error_set(reader->error, POGO_ERROR_FORMAT, "%s: offset %zu: damaged JPEG: %s",
                   reader->name, reader->bytes->size - unread, message);
    longjmp(reader->failure, 1);
}

// libjpeg only warns of lost data, and fills the gap with grey.
static void judge_message(j_common_ptr jpeg, int level) {
    const int code = jpeg->err->msg_code;
    // Each of these is about a field or bytes that the decoder does not use.
    const bool is_harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR ||
                             code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL;
    if (level < 0 && !is_harmless) {
        stop(jpeg);
    }
}

static void limit_scans(j_common_ptr jpeg) {
    jpeg_reader *reader = jpeg->client_data;
    if (reader->jpeg.input_scan_number > MAX_SCANS) {
        pogo_error_set(reader->error, POGO_ERROR_LIMIT, "%s: is past the limit of %d JPEG scans",
                       reader->name, MAX_SCANS);
        longjmp(reader->failure, 1);
    }
}

// From the right, since the row grows where it lies.
static void widen_rgb(pogo_color *row, int32_t width) {
    for (int32_t x = width - 1; x >= 0; x--) {
        const uint8_t *rgb = (const uint8_t *)row + x * RGB_SIZE;
        const pogo_color color = {rgb[0], rgb[1], rgb[2], UINT8_MAX};
        row[x] = color;
    }
}

// Inks are stored inverted, as Photoshop writes them, with black in the fourth channel.
static void convert_cmyk(pogo_color *row, int32_t width) {
    for (int32_t x = 0; x < width; x++) {
        const pogo_color ink = row[x];
        row[x] =
            (pogo_color){(uint8_t)(ink.r * ink.a / UINT8_MAX), (uint8_t)(ink.g * ink.a / UINT8_MAX),
                         (uint8_t)(ink.b * ink.a / UINT8_MAX), UINT8_MAX};
    }
}

static void read_pixels(struct jpeg_decompress_struct *jpeg, pogo_image *image) {
    const bool is_cmyk = jpeg->out_color_space == JCS_CMYK;
    jpeg->out_color_space = is_cmyk ? JCS_CMYK : JCS_RGB;
    jpeg_start_decompress(jpeg);
    for (int32_t y = 0; y < image->height; y++) {
        pogo_color *row = &image->pixels[y * image->width];
        JSAMPROW samples = (JSAMPROW)row;
        jpeg_read_scanlines(jpeg, &samples, 1);
        (is_cmyk ? convert_cmyk : widen_rgb)(row, image->width);
    }
    jpeg_finish_decompress(jpeg);
}

static bool read_jpeg(jpeg_reader *reader) {
    if (setjmp(reader->failure)) {
        return false;
    }
    jpeg_create_decompress(&reader->jpeg);
    reader->jpeg.progress = &reader->progress;
    jpeg_mem_src(&reader->jpeg, reader->bytes->data, (unsigned long)reader->bytes->size);
    jpeg_read_header(&reader->jpeg, TRUE);
    reader->image = pogo__image_for_file(reader->jpeg.image_width, reader->jpeg.image_height,
                                         reader->name, reader->error);
    if (reader->image) {
        read_pixels(&reader->jpeg, reader->image);
    }
    return reader->image != NULL;
}

pogo_image *pogo__jpeg_decode(const pogo_bytes *bytes, const char *name, pogo_error *error) {
    jpeg_reader reader = {.bytes = bytes, .name = name, .error = error};
    reader.jpeg.client_data = &reader;
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = stop;
    reader.errors.emit_message = judge_message;
    reader.progress.progress_monitor = limit_scans;
    if (!read_jpeg(&reader)) {
        pogo_image_free(reader.image);
        reader.image = NULL;
    }
    jpeg_destroy_decompress(&reader.jpeg);
    return reader.image;
}
