# A game's own project, which outside_project.sh builds.
cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES CXX)

if(SINEW_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(Sinew GIT_REPOSITORY "${SINEW_GIT_URL}" GIT_TAG "${SINEW_GIT_TAG}")
    FetchContent_MakeAvailable(Sinew)
else()
    find_package(Sinew REQUIRED COMPONENTS gpu link)
    add_executable(linked_game ../../resources/game/main.cpp)
    target_link_libraries(linked_game PRIVATE sinew::link)
endif()

add_executable(game ../../resources/embedding/main.cpp)
target_compile_options(game PRIVATE -fno-exceptions -fno-rtti)
target_link_libraries(game PRIVATE sinew::runtime)
