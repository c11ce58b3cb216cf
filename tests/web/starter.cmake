# Read within the starter's own project, to give it a page as `pogo export` would.
cmake_language(DEFER CALL pogo_web_program game NAME Starter)
