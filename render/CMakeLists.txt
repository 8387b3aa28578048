qt_add_resources(resources render.qrc)
set_source_files_properties(${resources} PROPERTIES SKIP_AUTOGEN ON)
modelgrove_library(render WIDGETS MOC
    SOURCES
        ${resources}
        sprites/camera.cpp
        sprites/painting.cpp
        sprites/spritemesh.cpp
        stage/capture.cpp
        stage/opengl.cpp
        stage/quickstage.cpp
        stage/stagewidget.cpp
    PUBLIC Qt6::Widgets
    PRIVATE Qt6::Quick Qt6::QuickWidgets Qt6::Quick3D)
