cmake_minimum_required(VERSION 3.20)
project(f1 VERSION 0.2.0 LANGUAGES C)

option(F1_BUILD_TESTS "Build the C tests and the example" OFF)
option(F1_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

if(NOT MSVC)
  # Fused multiply-adds would make results differ from one processor to the next.
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -ffp-contract=off)
endif()
if(EMSCRIPTEN)
  # The hot loops are vectorised and unrolled by hand; doing so to the rest only adds bytes.
  # Without strength reduction, constant offsets stay inside the load and store instructions.
  add_compile_options(-msimd128 -fno-vectorize -fno-slp-vectorize "SHELL:-mllvm -disable-lsr")
endif()
if(F1_BUILD_TESTS)
  # Asserts state the invariants, so the tests keep them in any type of build.
  add_compile_options(-UNDEBUG)
endif()
if(F1_SANITIZE)
  add_compile_options(-g -Werror -fsanitize=address,undefined -fno-sanitize-recover=all)
  # Instrumented loops cannot be vectorised as their pragmas ask.
  add_compile_options($<$<C_COMPILER_ID:Clang>:-Wno-pass-failed>)
  add_link_options(-fsanitize=address,undefined)
endif()

# Each folder of src is one job. The scanner serves the reader alone, so the library leaves it out.
file(GLOB library_sources CONFIGURE_DEPENDS src/*/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/scan/[^/]*$")
add_library(f1 STATIC ${library_sources})
add_library(f1::f1 ALIAS f1)
target_include_directories(f1 PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src> $<INSTALL_INTERFACE:include>)
if(EMSCRIPTEN)
  # Every page and bundle carries these bytes, so code is built for speed only where that shows.
  set_source_files_properties(
    src/metrics/matrix_scores.c
    src/stats/agreement.c src/stats/difference.c src/stats/distributions.c src/stats/intervals.c
    src/stats/several.c
    PROPERTIES COMPILE_OPTIONS -Oz)
  set_source_files_properties(
    src/count/counter.c
    src/metrics/class_scores.c src/metrics/outcomes.c
    src/stats/comparison.c src/stats/influence.c src/stats/joint.c
    src/stats/unit_intervals.c src/stats/units.c
    PROPERTIES COMPILE_OPTIONS -Os)
  set_source_files_properties(
    src/count/cells.c src/count/class_indexes.c src/count/dictionary.c
    src/count/kernels_portable.c src/count/multilabel.c src/count/sparse_counter.c
    src/metrics/curves.c src/metrics/ranking.c
    PROPERTIES COMPILE_OPTIONS -fno-unroll-loops)
endif()
if(UNIX AND NOT EMSCRIPTEN)
  target_link_libraries(f1 PUBLIC m)
endif()

# Links NAME.wasm from the library and any further sources, with the functions that a file lists.
function(f1_add_wasm_module name exports_file)
  set(exports ${PROJECT_SOURCE_DIR}/${exports_file})
  add_executable(${name} $<TARGET_OBJECTS:f1> ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm LINK_DEPENDS ${exports})
  target_include_directories(${name} PRIVATE src)
  target_link_options(${name} PRIVATE
    -Oz --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=@${exports}
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=16MB -sSTACK_SIZE=256KB
    # A hot loop that is inlined into its large caller runs out of registers.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40)
endfunction()

if(F1_BUILD_TESTS)
  if(EMSCRIPTEN)
    # Optimising a linked test takes far longer than running it.
    add_link_options(-O1 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXIT_RUNTIME)
    set(CMAKE_EXECUTABLE_SUFFIX .cjs)
  endif()
  enable_testing()
  add_subdirectory(tests/c)
elseif(EMSCRIPTEN)
  file(GLOB export_lists CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.exports)
  foreach(exports IN LISTS export_lists)
    get_filename_component(module ${exports} NAME_WE)
    f1_add_wasm_module(${module} ${exports})
  endforeach()
endif()

include(src/scan/scan.cmake)

include(GNUInstallDirs)
install(TARGETS f1 EXPORT f1)
install(FILES src/f1.h TYPE INCLUDE)
install(EXPORT f1 NAMESPACE f1:: FILE f1Config.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/f1)
