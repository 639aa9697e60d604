# The launcher, and what every program on Windows carries: an icon, a version and a manifest.
add_executable(launcher WIN32 src/launcher/main.cpp)
target_link_libraries(launcher PRIVATE os shlwapi)
target_compile_definitions(launcher PRIVATE UNICODE)

configure_file(cmake/windows/program.rc.in program.rc)
foreach(program launcher quizisles quizisles-ai unit_tests)
  target_sources(${program} PRIVATE "${PROJECT_BINARY_DIR}/program.rc")
endforeach()
set_property(SOURCE "${PROJECT_BINARY_DIR}/program.rc" PROPERTY OBJECT_DEPENDS
             "${CMAKE_CURRENT_LIST_DIR}/icon.ico" "${CMAKE_CURRENT_LIST_DIR}/program.manifest")

add_executable(stand_in_ollama tests/windows/stand_in_ollama.cpp)
