modelgrove_library(sdk-ui WIDGETS MOC
    SOURCES background.cpp controls.cpp document.cpp domainui.cpp explorationcontroller.cpp formatbar.cpp
        splitters.cpp
    PUBLIC Modelgrove::sdk-core Modelgrove::render)
target_sources(modelgrove-sdk-ui PRIVATE
    diagram/anchors.cpp
    diagram/classdiagram.cpp
    diagram/diagramedits.cpp
    diagram/firstvalues.cpp
    diagram/modeldiagram.cpp
    diagram/neighbourhood.cpp
    diagram/notation.cpp
    diagram/objectdiagram.cpp
    diagram/objectpainter.cpp
    diagram/sidefile.cpp
    diagram/tools.cpp
    plots/frontplot.cpp
    plots/heatmap.cpp
    plots/plotframe.cpp
    plots/variantplot.cpp
    previews/contactsheet.cpp
    previews/depicter.cpp
    previews/depiction.cpp
    previews/sketcher.cpp
    previews/variantgrid.cpp)

target_sources(modelgrove-sdk-ui PRIVATE media/speaker.cpp media/wav.cpp)
target_link_libraries(modelgrove-sdk-ui PRIVATE Qt6::Multimedia)

find_package(GIF 5 REQUIRED)
find_library(IMAGEQUANT_LIBRARY imagequant REQUIRED)
target_sources(modelgrove-sdk-ui PRIVATE media/films.cpp media/gif.cpp media/media.cpp parametercontrols.cpp)
target_link_libraries(modelgrove-sdk-ui PRIVATE GIF::GIF ${IMAGEQUANT_LIBRARY})
