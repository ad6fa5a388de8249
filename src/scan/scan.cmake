# The scanner is a module of its own, so that importing only the metrics stays small.
set(scan_sources src/scan/columns.c src/scan/conll.c src/scan/decimal.c src/scan/delimited.c
  src/scan/items.c src/scan/predictions.c src/scan/quotes.c src/scan/records.c src/scan/scanner.c
  src/scan/spellings.c)
if(EMSCRIPTEN)
  set_source_files_properties(${scan_sources} PROPERTIES COMPILE_OPTIONS -fno-unroll-loops)
  set_source_files_properties(src/scan/items.c src/scan/records.c src/scan/scanner.c
    src/scan/spellings.c PROPERTIES COMPILE_OPTIONS -Os)
endif()

if(F1_BUILD_TESTS)
  add_executable(test_scanner tests/c/scan/test_scanner.c ${scan_sources})
  target_link_libraries(test_scanner PRIVATE f1)
  add_test(NAME test_scanner COMMAND test_scanner)
elseif(EMSCRIPTEN)
  f1_add_wasm_module(scanner src/scan/scanner.exports ${scan_sources})
endif()
