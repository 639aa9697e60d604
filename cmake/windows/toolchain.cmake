# GCC for Windows, run on Linux. scripts/windows.sh installs it, and names its folder.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES WINDOWS_TOOLS)
set(CMAKE_C_COMPILER "${WINDOWS_TOOLS}/bin/x86_64-w64-mingw32-gcc")
set(CMAKE_RC_COMPILER "${WINDOWS_TOOLS}/bin/x86_64-w64-mingw32-windres")
# The build's other tools hold libraries for Linux, which must never be found.
set(CMAKE_FIND_ROOT_PATH "${WINDOWS_LIBRARIES}")
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
