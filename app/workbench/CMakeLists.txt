file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} style/icons/*.svg)
list(TRANSFORM icons REPLACE "(.+)" "<file alias=\"\\1\">${CMAKE_CURRENT_SOURCE_DIR}/\\1</file>" OUTPUT_VARIABLE entries)
list(JOIN entries "\n" entries)
file(CONFIGURE OUTPUT icons.qrc CONTENT "<RCC><qresource prefix=\"/modelgrove\">\n${entries}\n</qresource></RCC>\n")
qt_add_resources(resources ${CMAKE_CURRENT_BINARY_DIR}/icons.qrc)
set_source_files_properties(${resources} PROPERTIES SKIP_AUTOGEN ON)

modelgrove_part(workbench WIDGETS MOC
    SOURCES
        ${resources}
        editing/clipboard.cpp
        editing/compareview.cpp
        editing/editorview.cpp
        editing/form/candidates.cpp
        editing/form/field.cpp
        editing/form/linkfields.cpp
        editing/form/picker.cpp
        editing/form/problemnotes.cpp
        editing/form/propertyform.cpp
        editing/form/valuefields.cpp
        editing/objectcommands.cpp
        editing/panels/editingpanels.cpp
        editing/panels/oclconsole.cpp
        editing/panels/problemmonitor.cpp
        editing/panels/resultlist.cpp
        editing/placement.cpp
        editing/repair/repairdialog.cpp
        editing/tree/children.cpp
        editing/tree/rowdelegate.cpp
        editing/tree/rowtext.cpp
        editing/tree/treemodel.cpp
        editing/tree/treepanel.cpp
        explore/axesmenu.cpp
        explore/breeding.cpp
        explore/cardrows.cpp
        explore/cardsview.cpp
        explore/changelines.cpp
        explore/depictioncache.cpp
        explore/explorationstarter.cpp
        explore/explorepane.cpp
        explore/explorestate.cpp
        explore/exploreview.cpp
        explore/favouritesstrip.cpp
        explore/frontchooser.cpp
        explore/genetree.cpp
        explore/gridview.cpp
        explore/handedits.cpp
        explore/historylist.cpp
        explore/lineage.cpp
        explore/lineagepanel.cpp
        explore/outline.cpp
        explore/parameterform.cpp
        explore/plotview.cpp
        explore/poolcontrol.cpp
        explore/poolsview.cpp
        explore/populationview.cpp
        explore/previewpane.cpp
        explore/rankingview.cpp
        explore/runbars.cpp
        explore/steeringbar.cpp
        explore/variantstrip.cpp
        files/documentfile.cpp
        files/linkrepair.cpp
        files/loading.cpp
        files/newmodel.cpp
        files/project.cpp
        files/projectpanel.cpp
        files/recovery.cpp
        hunt/huntpage.cpp
        hunt/hunttabs.cpp
        hunt/replaypane.cpp
        hunt/suspects.cpp
        style/badges.cpp
        style/controlstyle.cpp
        style/icons.cpp
        style/listkeys.cpp
        style/switchbutton.cpp
        style/theme.cpp
        window/commandpalette.cpp
        window/commands.cpp
        window/consent.cpp
        window/documentpage.cpp
        window/examples.cpp
        window/domainpane.cpp
        window/drawer.cpp
        window/keyboard.cpp
        window/languagemenu.cpp
        window/loadingpage.cpp
        window/mainwindow.cpp
        window/manual.cpp
        window/noticebar.cpp
        window/opening.cpp
        window/starters.cpp
        window/viewstack.cpp
        window/welcomepage.cpp
        window/workbench.cpp
    PUBLIC Modelgrove::sdk-ui
    PRIVATE language Qt6::Svg)

target_sources(workbench PRIVATE
    diagram/diagramcanvas.cpp
    diagram/diagramcommands.cpp
    diagram/diagramcontroller.cpp
    diagram/diagramgestures.cpp
    diagram/diagramscene.cpp
    diagram/diagramview.cpp
    diagram/minimap.cpp
    diagram/nameeditor.cpp
    diagram/styleeditor.cpp
    diagram/toolgesture.cpp
    diagram/toolpalette.cpp)

target_sources(workbench PRIVATE
    explore/space/checkeddialog.cpp
    explore/space/featuredialog.cpp
    explore/space/featuretree.cpp
    explore/space/formula.cpp
    explore/space/formuladialog.cpp
    explore/space/goalspage.cpp
    explore/space/locking.cpp
    explore/space/profilefile.cpp
    explore/space/rangeannotations.cpp
    explore/space/rangefield.cpp
    explore/space/rangewriting.cpp
    explore/space/rulespage.cpp
    explore/space/section.cpp
    explore/space/sectionpage.cpp
    explore/space/sizedialog.cpp
    explore/space/spaceeditor.cpp
    explore/space/spacepanel.cpp
    explore/space/spacetree.cpp
    explore/space/weightslider.cpp)

target_sources(workbench PRIVATE
    experiment/charts.cpp
    experiment/experimentjobs.cpp
    experiment/experimentpage.cpp
    experiment/experimenttabs.cpp
    experiment/pieces.cpp
    experiment/planform.cpp
    experiment/portraits.cpp
    experiment/problemcard.cpp
    experiment/reportview.cpp
    experiment/strategycard.cpp)
target_link_libraries(workbench PRIVATE Qt6::Charts)

target_sources(workbench PRIVATE
    files/mediadialog.cpp
    playback/documentplayback.cpp
    playback/lane.cpp
    playback/livepreview.cpp
    playback/soundtrack.cpp
    playback/timeline.cpp
    playback/viewmenu.cpp)
