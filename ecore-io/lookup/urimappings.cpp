#include "files/uris.h"

#include <modelgrove/ecore-io/files.h>
#include <modelgrove/ecore-io/storedjson.h>
#include <modelgrove/ecore-io/urimappings.h>

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

#include <ranges>

namespace modelgrove {

namespace {

/// Qt would take a name that starts with a colon for one of its resources.
QString onDisk(const QString &path)
{
    return path.startsWith(':') ? "./" + path : path;
}

} // namespace

Result<UriMappings> UriMappings::load(const QString &path)
{
    if (!QFileInfo::exists(path))
        return UriMappings();
    Result<QJsonObject> json = readStoredJson(path, FormatVersion);
    if (json && !json->value("mappings").isObject())
        json = failure(Tr::tr("the URI mappings need an object 'mappings'"), path);
    if (!json) {
        if (QString &message = json.diagnostics.back().message; !isOfNewerVersion(json.diagnostics))
            message = Tr::tr("%1; correct or remove this file").arg(message);
        return json.diagnostics;
    }

    UriMappings mappings;
    const QJsonObject entries = json->value("mappings").toObject();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (entry.key().isEmpty() || entry->toString().isEmpty())
            return failure(Tr::tr("the mapping of '%1' must lead from a URI to a path").arg(entry.key()), path);
        mappings.add(entry.key(), QFileInfo(path).absoluteDir().absoluteFilePath(onDisk(entry->toString())));
    }
    return mappings;
}

Diagnostics UriMappings::save(const QString &path) const
{
    QJsonObject entries;
    for (const auto &[from, to] : m_paths)
        entries[from] = to;
    QDir().mkpath(QFileInfo(path).absolutePath());
    return writeFile(path, QJsonDocument(QJsonObject{{"version", FormatVersion}, {"mappings", entries}}).toJson());
}

void UriMappings::add(const QString &from, const QString &path)
{
    m_paths[from] = normalPath(onDisk(path));
}

void UriMappings::add(const UriMappings &stronger)
{
    for (const auto &[from, to] : stronger.m_paths)
        m_paths[from] = to;
}

bool UriMappings::remove(const QString &from)
{
    return m_paths.erase(from) > 0;
}

QString UriMappings::pathOf(const QString &uri) const
{
    // A prefix sorts before all that begin with it.
    for (const auto &[from, to] : std::views::reverse(m_paths)) {
        if (uri == from)
            return to;
        if (uri.startsWith(from) && (from.endsWith('/') || uri[from.size()] == '/') && QFileInfo(to).isDir())
            return QDir::cleanPath(to + '/' + QUrl::fromPercentEncoding(uri.mid(from.size()).toUtf8()));
    }
    return {};
}

} // namespace modelgrove
