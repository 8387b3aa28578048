modelgrove_plugin(map-elites SOURCES archive.cpp mapelites.cpp PRIVATE Modelgrove::sdk-core)
