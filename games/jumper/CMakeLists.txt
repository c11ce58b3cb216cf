# Jumper, the game that comes with Pogo.
add_subdirectory(rules)
