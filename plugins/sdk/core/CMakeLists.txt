modelgrove_library(sdk-core SOURCES registry.cpp PUBLIC Modelgrove::search)
