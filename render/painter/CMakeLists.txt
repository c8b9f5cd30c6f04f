# Loading cairo and Pango takes longer than most commands do, so only this second program links them.
find_package(PkgConfig REQUIRED)
pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET pangocairo cairo-pdf cairo-png)

add_executable(starlane-paint main.cpp cairo_painter.cpp formats.cpp missing_fonts.cpp pdf_forms.cpp text_shaper.cpp)
target_link_libraries(starlane-paint PRIVATE render PkgConfig::pangocairo)
if(STARLANE_UNITY)
  starlane_compile_quickly(starlane-paint)
endif()
add_dependencies(starlane starlane-paint)
install(TARGETS starlane-paint RUNTIME DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/starlane)

# The way from one installed program to the other is the same under any prefix.
file(RELATIVE_PATH installed_painter_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/starlane)
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/cli/pictures/painter.cpp TARGET_DIRECTORY cli PROPERTIES
                            COMPILE_DEFINITIONS INSTALLED_PAINTER_FOLDER="${installed_painter_folder}")
