if(SKBUILD)
  # pip puts a wheel's scripts on PATH as they are.
  set(program_folder ${SKBUILD_SCRIPTS_DIR})
else()
  include(GNUInstallDirs)
  set(program_folder ${CMAKE_INSTALL_BINDIR})
  install(FILES LICENSE THIRD_PARTY_LICENSES TYPE DOC)
endif()
install(TARGETS gpulint DESTINATION ${program_folder})

if(GPULINT_PORTABLE)
  # conda-forge's compiler adds its own folder to the loader's path, where anyone could later put a library.
  install(CODE "
    cmake_path(APPEND CMAKE_INSTALL_PREFIX [[${program_folder}]] gpulint OUTPUT_VARIABLE program)
    file(RPATH_REMOVE FILE \"\$ENV{DESTDIR}\${program}\")")
endif()
