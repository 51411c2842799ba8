cmake_minimum_required(VERSION 3.22)
project(GameLoop LANGUAGES CXX)

find_package(Tilewright 0.1 REQUIRED)

add_executable(game-loop main.cpp)
target_link_libraries(game-loop PRIVATE Tilewright::simulation)

# The pack is made again whenever the level or the replay is saved.
tilewright_pack(keep.pack LEVEL ../files/keep.level.json INPUTS ../files/keep.replay.json)
add_custom_target(levels ALL DEPENDS keep.pack)
