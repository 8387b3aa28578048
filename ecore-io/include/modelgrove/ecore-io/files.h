#pragma once

#include <modelgrove/metamodel/diagnostic.h>

#include <functional>

class QIODevice;

namespace modelgrove {

/// No reader takes a larger file.
inline constexpr qint64 LargestFile = qint64(2) << 30;

/// Why the path cannot be read as a file, if it cannot.
std::optional<Diagnostic> whyUnreadable(const QString &path);
Result<QByteArray> readFile(const QString &path);

/// Writes through a temporary file and a rename, so a failed or interrupted save leaves the old file whole.
/// Returns the cause of a failure, or nothing.
[[nodiscard]] Diagnostics writeFile(const QString &path, const std::function<void(QIODevice &)> &write);
[[nodiscard]] Diagnostics writeFile(const QString &path, const QByteArray &bytes);

} // namespace modelgrove
