# How each library is built: only the parts that Pogo calls, and for size unless FLAGS says -O2.
#
#   DEBIAN    its source package; RELEASE names a newer Debian to take it from
#   MODULE    its pkg-config name; NEEDS, DEFINES and LINKS are what a user of it inherits
#   TARGET    what to build of its own CMake project, in the folder PROJECT, with OPTIONS
#   FILES     or else the C files to compile, but for those named in EXCEPT
#   HEADERS   files and folders to install, from its source and its build folder

port(zlib DEBIAN zlib MODULE zlib LICENCE LICENSE
  FILES *.c EXCEPT "gz.*|infback" FLAGS -O2 HEADERS zlib.h zconf.h)

port(zstd DEBIAN libzstd MODULE libzstd LICENCE LICENSE
  FILES lib/common/*.c lib/decompress/*.c HEADERS lib/zstd.h lib/zstd_errors.h
  FLAGS -DZSTD_DISABLE_ASM -DDYNAMIC_BMI2=0 -DZSTD_NO_INLINE -DHUF_FORCE_DECOMPRESS_X1
        -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT -DZSTD_TRACE=0)

port(png DEBIAN libpng1.6 MODULE libpng NEEDS zlib LICENCE LICENSE
  TARGET png_static FLAGS -O2 -DPNG_ARM_NEON_OPT=0 HEADERS png.h pngconf.h pnglibconf.h
  OPTIONS PNG_SHARED=OFF PNG_TESTS=OFF PNG_HARDWARE_OPTIMIZATIONS=OFF M_LIBRARY= AWK=OFF)

port(jpeg DEBIAN libjpeg-turbo MODULE libjpeg LICENCE LICENSE.md README.ijg
  TARGET jpeg-static HEADERS jpeglib.h jerror.h jmorecfg.h jconfig.h
  OPTIONS ENABLE_SHARED=OFF WITH_TURBOJPEG=OFF WITH_SIMD=OFF WITH_ARITH_ENC=OFF)

# Without our zlib, FreeType compiles in one of its own, whose symbols clash.
port(freetype DEBIAN freetype MODULE freetype2 NEEDS zlib LICENCE docs/FTL.TXT
  TARGET freetype HEADERS include/freetype include/ft2build.h
  OPTIONS FT_REQUIRE_ZLIB=ON FT_DISABLE_BZIP2=ON FT_DISABLE_PNG=ON FT_DISABLE_HARFBUZZ=ON
          FT_DISABLE_BROTLI=ON)

# Debian 12's own knows only Unicode 6.
port(unibreak DEBIAN libunibreak RELEASE trixie MODULE libunibreak LICENCE ./LICENCE
  FILES src/linebreak*.c src/unibreak*.c src/eastasianwidthdef.c
  HEADERS src/linebreak*.h src/unibreak*.h)

port(ogg DEBIAN libogg MODULE ogg LICENCE COPYING
  TARGET ogg HEADERS include/ogg OPTIONS INSTALL_DOCS=OFF)

port(vorbis DEBIAN libvorbis MODULE vorbis NEEDS ogg LINKS m LICENCE COPYING
  FILES lib/*.c EXCEPT "barkmel|psytune|tone|vorbisenc|vorbisfile" FLAGS -O2 HEADERS include/vorbis)

# Debian 12's security patches do not compile with EXPAT_DTD on.
port(expat DEBIAN expat MODULE expat DEFINES XML_STATIC LICENCE COPYING
  PROJECT expat TARGET expat HEADERS expat/lib/expat.h expat/lib/expat_external.h
  OPTIONS EXPAT_BUILD_TOOLS=OFF EXPAT_BUILD_EXAMPLES=OFF EXPAT_BUILD_TESTS=OFF EXPAT_BUILD_DOCS=OFF
          EXPAT_SHARED_LIBS=OFF EXPAT_DTD=OFF)

port(jansson DEBIAN jansson MODULE jansson LICENCE LICENSE
  TARGET jansson HEADERS include/jansson.h include/jansson_config.h
  OPTIONS JANSSON_BUILD_DOCS=OFF JANSSON_EXAMPLES=OFF JANSSON_WITHOUT_TESTS=ON)

port(pcre2 DEBIAN pcre2 MODULE libpcre2-8 DEFINES PCRE2_STATIC LICENCE ./LICENCE
  TARGET pcre2-8-static HEADERS pcre2.h
  OPTIONS PCRE2_BUILD_PCRE2GREP=OFF PCRE2_BUILD_TESTS=OFF)

set(sdl_options SDL_SHARED=OFF SDL_STATIC=ON SDL_TEST=OFF SDL2_DISABLE_SDL2MAIN=ON SDL_VULKAN=OFF
                SDL_DISKAUDIO=OFF SDL_OFFSCREEN=OFF SDL_POWER=OFF SDL_MISC=OFF)
if(FOR STREQUAL "web")
  list(APPEND sdl_options SDL_HAPTIC=OFF SDL_SENSOR=OFF SDL_HIDAPI=OFF SDL_OPENGL=OFF)
  # Its checks link some hundreds of programs, and need no JavaScript for them.
  list(APPEND sdl_options CMAKE_EXE_LINKER_FLAGS=--oformat=bare)
  # A page is spared SDL's software renderer and fast blitters: Pogo has its own.
  set(sdl_flags FLAGS -DSDL_LEAN_AND_MEAN=1)
elseif(FOR STREQUAL "linux")
  # Each of the rest is loaded when the game starts, if the desktop has it.
  list(APPEND sdl_options SDL_RPATH=OFF SDL_OSS=OFF SDL_JACK=OFF SDL_ESD=OFF SDL_ARTS=OFF
       SDL_NAS=OFF SDL_SNDIO=OFF SDL_LIBSAMPLERATE=OFF SDL_RPI=OFF SDL_VIVANTE=OFF SDL_KMSDRM=OFF)
endif()
port(sdl2 DEBIAN libsdl2 LICENCE LICENSE.txt TARGET install ${sdl_flags} OPTIONS ${sdl_options})

# No game links these: they are for `pogo serve` and for Pogo's tests.
if(TESTS)
  port(minizip DEBIAN zlib MODULE minizip NEEDS zlib LICENCE LICENSE
    FILES contrib/minizip/unzip.c contrib/minizip/ioapi.c
    HEADERS contrib/minizip/unzip.h contrib/minizip/ioapi.h)
  port(cmocka DEBIAN cmocka MODULE cmocka DEFINES CMOCKA_STATIC LICENCE COPYING
    TARGET cmocka-static HEADERS include/cmocka.h
    OPTIONS WITH_STATIC_LIB=ON WITH_EXAMPLES=OFF WITH_CMOCKERY_SUPPORT=OFF)
  port(zstd_compress DEBIAN libzstd MODULE zstd_compress NEEDS zstd LICENCE LICENSE
    FILES lib/compress/*.c FLAGS -DZSTD_DISABLE_ASM -DDYNAMIC_BMI2=0 -DZSTD_TRACE=0 -DZSTD_NO_INLINE)
endif()
