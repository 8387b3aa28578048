modelgrove_library(ecore-io
    SOURCES
        files/files.cpp
        files/uris.cpp
        lookup/modelset.cpp
        lookup/publishing.cpp
        xmi/links.cpp
        xmi/namespaces.cpp
        xmi/reader.cpp
        xmi/writer.cpp
        xmi/xmloutput.cpp
        xmi/xmlparser.cpp
    PUBLIC Modelgrove::metamodel
    PRIVATE XercesC::XercesC)
