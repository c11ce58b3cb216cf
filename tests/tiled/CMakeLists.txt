pogo_add_tests(LIBRARIES PkgConfig::pogo_codecs)
