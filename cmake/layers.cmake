# Every folder of src, and the folders that it may use. docs/architecture.md says what each is for.

add_layer(core LINKS Boost::headers ICU::i18n ICU::uc)
# Compiled together, its files would bring ICU into the launcher, which has no libraries beside it.
set_property(TARGET core PROPERTY UNITY_BUILD OFF)
if(WIN32)
  add_layer(os USES core LINKS iphlpapi ole32 winmm
            SOURCES files.cpp network.cpp speech.cpp windows.cpp windows_child.cpp windows_speech.cpp)
elseif(APPLE)
  add_layer(os USES core LINKS Boost::process
            SOURCES files.cpp network.cpp speech.cpp posix.cpp posix_child.cpp posix_speech.cpp macos.cpp)
else()
  add_layer(os USES core LINKS Boost::process ${CMAKE_DL_LIBS}
            SOURCES files.cpp network.cpp speech.cpp posix.cpp posix_child.cpp posix_speech.cpp linux.cpp)
endif()
# The systems' headers define macros, which must not reach other files.
set_property(TARGET os PROPERTY UNITY_BUILD OFF)

# The rules. None of them uses os.
add_layer(algebra USES core)
add_layer(quiz USES algebra LINKS ICU::i18n)
add_layer(drills USES quiz)
add_layer(mind USES core)
add_layer(board USES quiz mind)
add_layer(isles USES core)
add_layer(isles/walk USES isles)
add_layer(isles/duel USES isles mind)
add_layer(isles/flood USES isles/walk)
add_layer(isles/trials USES isles/walk)
# A fused multiply and add would round otherwise than WebAssembly does.
foreach(isle walk duel flood trials)
  target_compile_options(isles_${isle} PRIVATE -ffp-contract=off)
endforeach()
add_layer(room/state USES board isles/flood)
add_layer(room/rules/common USES room/state)
add_layer(room/rules/turns USES room/rules/common)
add_layer(room/rules/together USES room/rules/common)
add_layer(room/rules/led USES room/rules/common)
add_layer(room/rules USES room/rules/turns room/rules/together room/rules/led)
add_layer(room/views USES room/rules)
add_layer(simulation USES room/rules)

add_layer(formats/json USES core LINKS nlohmann_json::nlohmann_json)
add_layer(formats/disk USES formats/json os)
add_layer(formats/text USES core LINKS ICU::i18n)
add_layer(formats/pictures USES core LINKS ${SODIUM} ${picture_libraries})
add_layer(formats/sounds USES formats/pictures)
add_layer(formats/api USES formats/json formats/sounds room/views isles/duel isles/trials drills)
add_layer(formats/stored USES formats/json room/rules/led)
add_layer(formats/content USES formats/disk formats/sounds board isles/flood isles/trials)
add_layer(formats/class_list USES formats/text room/rules/common)
add_layer(formats/answers USES formats/api formats/text)

add_layer(sets/reading USES quiz formats/text formats/sounds LINKS LibXml2::LibXml2 ${ZIP})
add_layer(sets/tables USES sets/reading formats/json)
add_layer(sets/documents USES sets/tables)
add_layer(sets/pdf USES sets/documents LINKS ${zlib_library})
target_compile_definitions(sets_pdf PRIVATE ZLIB_CONST)
add_layer(sets/worksheets USES sets/documents)
add_layer(sets/import USES sets/pdf sets/worksheets formats/content)
add_layer(sets/export USES sets/reading formats/content drills)
add_layer(sets/library USES sets/reading formats/api)

# The server uses only the first, and so never loads the libraries of the rest.
add_layer(ai/protocol USES quiz formats/disk formats/pictures LINKS Boost::url)
add_layer(ai/models USES ai/protocol LINKS ${crypto_library} ${curl_library})
add_layer(ai/language USES ai/models drills)
add_layer(ai/vision USES ai/models LINKS ${onnxruntime_library})
add_layer(ai/studio USES ai/language ai/vision)

add_layer(store USES sets/library formats/stored LINKS SQLite3::SQLite3 spdlog::spdlog Threads::Threads)
add_layer(net USES formats/json LINKS Boost::url OpenSSL::SSL spdlog::spdlog Threads::Threads)

add_layer(app/common USES net formats/api formats/content ai/protocol)
add_layer(app/access USES app/common store)
add_layer(app/live USES app/common store)
add_layer(app/school USES app/access app/live formats/answers formats/class_list)
add_layer(app/venues USES app/school)
add_layer(app/sockets USES app/venues)
add_layer(app/routes/common USES app/venues WITHOUT store/store.hpp)
add_layer(app/routes/teacher USES app/routes/common sets/import sets/export simulation
          WITHOUT store/store.hpp)
add_layer(app/routes/admin USES app/routes/common)
add_layer(app/routes USES app/routes/teacher app/routes/admin WITHOUT store/store.hpp)
add_layer(app/cli USES app/routes app/sockets)

add_layer(generator USES app/routes)
