find_path(SINEW_ASIO_INCLUDE_DIR asio.hpp REQUIRED)

add_library(sinew_link STATIC)
add_library(sinew::link ALIAS sinew_link)
sinew_configure_target(sinew_link)
sinew_add_folders(sinew_link .)
target_include_directories(sinew_link SYSTEM PRIVATE "${SINEW_ASIO_INCLUDE_DIR}")
target_link_libraries(sinew_link PUBLIC sinew::runtime PRIVATE $<BUILD_INTERFACE:sinew_internal> Threads::Threads)
