find_package(nlohmann_json REQUIRED)

add_library(sinew_io STATIC)
add_library(sinew::io ALIAS sinew_io)
sinew_configure_target(sinew_io)
sinew_add_folders(sinew_io . project machine)
target_link_libraries(sinew_io PUBLIC sinew::runtime sinew_internal nlohmann_json::nlohmann_json)
