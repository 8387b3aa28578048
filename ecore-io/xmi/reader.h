#pragma once

#include <modelgrove/ecore-io/resource.h>

#include <functional>

namespace modelgrove {

/// Finds the package of a namespace, given the file's schemaLocation for it (which may be empty).
using PackageFinder = std::function<Result<const Package *>(std::string_view nsUri, std::string_view schemaLocation)>;

/// Reads XMI as the file at `location`. What the metamodel lacks is reported and kept. It fails only where the XML is
/// broken or no root has a known package.
Result<Resource> readXmi(QIODevice &device, const QString &location, const PackageFinder &findPackage);

} // namespace modelgrove
