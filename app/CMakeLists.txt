add_subdirectory(contract)
add_subdirectory(language)
add_subdirectory(workbench)

modelgrove_part(cli
    SOURCES
        cli/commandline.cpp
        cli/completecommand.cpp
        cli/console.cpp
        cli/diffcommand.cpp
        cli/evolvecommand.cpp
        cli/experimentcommand.cpp
        cli/filecommands.cpp
        cli/formatoptions.cpp
        cli/generatecommand.cpp
        cli/huntcommand.cpp
        cli/mapcommand.cpp
        cli/parserwording.cpp
        cli/pluginscommand.cpp
        cli/querycommand.cpp
        cli/repaircommand.cpp
        cli/spacecommand.cpp
        cli/statscommand.cpp
    PUBLIC Modelgrove::sdk-core
    PRIVATE CLI11::CLI11)

add_library(graphical MODULE)
_modelgrove_set_up(graphical WIDGETS SOURCES cli/graphical.cpp cli/rendercommand.cpp PRIVATE cli workbench)
set_target_properties(graphical PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/modelgrove)
modelgrove_install(graphical lib/modelgrove)

modelgrove_program(modelgrove SOURCES cli/main.cpp PRIVATE cli language)
file(CONFIGURE OUTPUT generated/version.h CONTENT "#pragma once\n#define MODELGROVE_VERSION \"${PROJECT_VERSION}\"\n")
target_include_directories(modelgrove PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
modelgrove_install(modelgrove bin EXPORT ModelgroveTargets)

add_custom_target(modelgrove-examples
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/examples ${MODELGROVE_DATA_DIR}/examples)
add_custom_target(modelgrove-docs
    COMMAND ${CMAKE_COMMAND} -E copy_directory docs ${MODELGROVE_DATA_DIR}/docs
    COMMAND ${CMAKE_COMMAND} -E copy README.md ${MODELGROVE_DATA_DIR}
    COMMAND ${CMAKE_COMMAND} -E copy translations/README.md ${MODELGROVE_DATA_DIR}/translations/README.md
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_dependencies(modelgrove graphical modelgrove-contract modelgrove-plugins modelgrove-examples modelgrove-docs
    modelgrove-translations)
