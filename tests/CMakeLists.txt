file(CONFIGURE OUTPUT generated/paths.h CONTENT
    "#pragma once\n#define MODELGROVE_SOURCE_DIR \"${PROJECT_SOURCE_DIR}\"\n#define MODELGROVE_BUILD_DIR \"${PROJECT_BINARY_DIR}\"\n")
modelgrove_part(test-support SOURCES support/fixtures.cpp PUBLIC Modelgrove::sdk-core)
target_include_directories(test-support PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_subdirectory(benchmarks)
