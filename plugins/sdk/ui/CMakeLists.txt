modelgrove_library(sdk-ui WIDGETS MOC
    SOURCES document.cpp domainui.cpp explorationcontroller.cpp variantgrid.cpp
    PUBLIC Modelgrove::sdk-core Modelgrove::render)
