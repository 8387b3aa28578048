modelgrove_program(bench-designer SOURCES designer.cpp PRIVATE test-support)
