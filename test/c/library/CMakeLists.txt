# A user's project: examples/exchange.c, copied beside this file, on the installed package.
cmake_minimum_required(VERSION 3.10)
project(user C)
find_package(amxkem ${WANTED} REQUIRED)

add_executable(shared exchange.c)
target_link_libraries(shared amxkem::amxkem)
add_executable(static exchange.c)
target_link_libraries(static amxkem::static)
