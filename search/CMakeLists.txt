modelgrove_library(search
    SOURCES
        catalog/catalog.cpp
        catalog/parameters.cpp
        engine/comparison.cpp
        engine/evaluator.cpp
        engine/state.cpp
        engine/workerteam.cpp
        exploration/exploration.cpp
        exploration/grovefile.cpp
        exploration/resultfiles.cpp
        exploration/run.cpp
        operators/geneoperators.cpp
        space/alignment.cpp
        space/dimensions.cpp
        space/genes.cpp
        space/searchspace.cpp
    PUBLIC Modelgrove::ecore-io
    PRIVATE Threads::Threads)
