# What an installation has besides the targets: examples, the manual, the package for find_package(Modelgrove), and in
# packaging/ what desktops and shells read.
include(CMakePackageConfigHelpers)

install(DIRECTORY examples DESTINATION share/modelgrove PATTERN __pycache__ EXCLUDE)
install(DIRECTORY docs DESTINATION share/modelgrove)
install(FILES README.md DESTINATION share/modelgrove)
install(FILES translations/README.md DESTINATION share/modelgrove/translations)

write_basic_package_version_file(ModelgroveConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT ModelgroveTargets NAMESPACE Modelgrove:: DESTINATION lib/cmake/Modelgrove)
install(FILES cmake/package/ModelgroveConfig.cmake ${PROJECT_BINARY_DIR}/ModelgroveConfigVersion.cmake
    ${PROJECT_BINARY_DIR}/plugins/sdk/core/generated/ModelgroveStamp.cmake
    DESTINATION lib/cmake/Modelgrove)

add_subdirectory(packaging)
