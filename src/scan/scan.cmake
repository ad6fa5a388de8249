# The scanner is a module of its own, so that importing only the metrics stays small.
set(scan_sources src/scan/decimal.c src/scan/scanner.c src/scan/spellings.c)

if(F1_BUILD_TESTS)
  add_executable(test_scanner tests/c/scan/test_scanner.c ${scan_sources})
  target_link_libraries(test_scanner PRIVATE f1)
  if(EMSCRIPTEN)
    target_link_options(test_scanner PRIVATE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXIT_RUNTIME)
    set_target_properties(test_scanner PROPERTIES SUFFIX .cjs)
  endif()
  add_test(NAME test_scanner COMMAND test_scanner)
elseif(EMSCRIPTEN)
  f1_add_wasm_module(scanner src/scan/scanner.exports ${scan_sources})
endif()
