#include "files/uris.h"
#include "xmi/reader.h"

#include <modelgrove/ecore-io/files.h>
#include <modelgrove/ecore-io/modelset.h>
#include <modelgrove/metamodel/paths.h>

#include <QBuffer>
#include <QDir>

#include <mutex>
#include <set>

namespace modelgrove {

namespace {

constexpr QStringView BundledPrefix = u"bundled:";
constexpr int FoldersSearchedUpwards = 2;

/// A file that is kept for links into it.
struct LinkedFile
{
    explicit LinkedFile(std::shared_ptr<const Model> loaded) : model(std::move(loaded)), fragments(*model) {}

    std::shared_ptr<const Model> model;
    FragmentResolver fragments;
    Metamodel::Pointer metamodel;
};

bool holdsPackages(const Model &model)
{
    return std::ranges::any_of(model.roots(),
                               [&](Value root) { return isEcore(Object(model, root.toObject()), "EPackage"); });
}

/// The `.ecore` files beside a model, then in the folders next to its own and those above, as Eclipse projects have it.
QStringList nearbyMetamodels(const QString &modelPath)
{
    QStringList found;
    QDir folder = QFileInfo(modelPath).absoluteDir();
    const auto collect = [&](const QDir &place) {
        for (const QFileInfo &file : place.entryInfoList({"*.ecore"}, QDir::Files, QDir::Name))
            found << file.absoluteFilePath();
    };
    for (int level = 0; level <= FoldersSearchedUpwards; ++level) {
        collect(folder);
        for (const QFileInfo &child : folder.entryInfoList(level == 0 ? QStringList() : QStringList{"*model*", "ecore"},
                                                           QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
            collect(QDir(child.absoluteFilePath()));
        if (!folder.cdUp())
            break;
    }
    found.removeDuplicates();
    return found;
}

} // namespace

class ModelSet::Files : public LinkResolver
{
public:
    explicit Files(BundledMetamodels bundled) : m_bundled(std::move(bundled))
    {
        for (const auto &source : Metamodel::builtIn().sources())
            (m_linked[source->location()] = std::make_unique<LinkedFile>(source))->metamodel =
                Metamodel::builtIn().shared_from_this();
        registerPackages(Metamodel::builtIn());
    }

    Result<Resource> read(QIODevice &device, const QString &location)
    {
        return readXmi(device, location, [&](std::string_view nsUri, std::string_view schemaLocation) {
            const std::scoped_lock lock(mutex);
            return findPackage(nsUri, schemaLocation, location);
        });
    }

    /// Returns the key under which the file is known from now on.
    QString provide(const MetamodelFile &file)
    {
        const QString key = file.bundled ? BundledPrefix.toString() + file.location : normalPath(file.location);
        m_contents.emplace(key, file);
        return key;
    }

    Result<Metamodel::Pointer> addMetamodel(const QString &key, const QString &shownPath)
    {
        Diagnostics problems;
        LinkedFile *file = linked(key, &problems);
        for (Diagnostic &problem : problems)
            problem.file = problem.file == key ? shownPath : problem.file;
        if (!file)
            return problems.empty() ? Diagnostics{failure(Tr::tr("the metamodel cannot be read"), shownPath)}
                                    : problems;
        if (!holdsPackages(*file->model))
            return failure(Tr::tr("this is not a metamodel: it holds no Ecore package"), shownPath);
        if (!file->metamodel)
            compile(*file);
        registerPackages(*file->metamodel);
        // Faults inside a metamodel are findings about that file, not about the models that use it.
        return file->metamodel;
    }

    Object resolveUri(const Model &from, std::string_view uri) override
    {
        const auto [file, fragment] = splitFragment(uri);
        LinkedFile *target = file.empty() ? nullptr : fileAt(file, from.location());
        return target ? Object(*target->model, target->fragments.find(fragment.empty() ? "/" : fragment)) : Object();
    }

    std::optional<MetamodelFile> fileOf(const Model &source) const
    {
        const auto found = m_contents.find(source.location());
        return found == m_contents.end() ? std::nullopt : std::optional(found->second);
    }

    /// `start` and the metamodel files that it links to, directly or not.
    std::vector<LinkedFile *> closureOf(const Model &start)
    {
        std::vector<LinkedFile *> closure{m_linked.at(start.location()).get()};
        for (std::size_t next = 0; next < closure.size(); ++next) {
            const Model &model = *closure[next]->model;
            std::set<std::string_view> files;
            for (const ObjectId id : model.allContents()) {
                for (const Feature *feature : model.classOf(id).features) {
                    for (const Value value :
                         feature->isReference() ? model.values(id, *feature) : std::vector<Value>()) {
                        if (value.isProxy() && !value.proxyUri().starts_with('#'))
                            files.insert(splitFragment(value.proxyUri()).first);
                    }
                }
            }
            for (const std::string_view uri : files) {
                LinkedFile *file = fileAt(uri, model.location());
                if (file && holdsPackages(*file->model) && std::ranges::find(closure, file) == closure.end())
                    closure.push_back(file);
            }
        }
        return closure;
    }

    std::recursive_mutex mutex;

private:
    /// Null if the file cannot be read, or is being read now.
    LinkedFile *linked(const QString &key, Diagnostics *problems = nullptr)
    {
        if (const auto known = m_linked.find(key);
            known != m_linked.end() && (known->second || !problems || m_reading.contains(key)))
            return known->second.get();
        m_linked[key] = nullptr;
        const auto provided = m_contents.find(key);
        Result<QByteArray> content = provided == m_contents.end() ? readFile(key) : provided->second.content;
        if (!content) {
            if (problems)
                *problems = content.diagnostics;
            return nullptr;
        }
        QBuffer buffer(&*content);
        buffer.open(QIODevice::ReadOnly);
        m_reading.insert(key);
        Result<Resource> resource = read(buffer, key);
        m_reading.erase(key);
        if (problems)
            *problems = resource.diagnostics;
        if (!resource)
            return nullptr;
        if (holdsPackages(resource->model))
            m_contents.emplace(key, MetamodelFile{key, *content});
        return (m_linked[key] = std::make_unique<LinkedFile>(std::make_shared<Model>(std::move(resource->model))))
            .get();
    }

    /// The file that a link leads to: by a package's nsURI, or by a path.
    LinkedFile *fileAt(std::string_view uri, const QString &base)
    {
        if (const auto package = m_packages.find(uri); package != m_packages.end())
            return m_linked.at(package->second->definingModel->location()).get();
        const std::pair key(base, std::string(uri));
        if (const auto known = m_targets.find(key); known != m_targets.end())
            return known->second;
        LinkedFile *file = nullptr;
        if (const QString path = localPathOf(uri, base); !path.isEmpty())
            file = linked(path);
        else if (const auto bundled = m_bundled ? m_bundled(uri) : std::nullopt)
            file = linked(provide(*bundled));
        return m_targets[key] = file;
    }

    void compile(LinkedFile &start)
    {
        std::vector<LinkedFile *> files = closureOf(*start.model);
        std::vector<std::shared_ptr<const Model>> sources;
        for (const LinkedFile *file : files) {
            if (!file->metamodel)
                sources.push_back(file->model);
        }
        m_metamodels.push_back(Metamodel::compile(sources, *this, m_metamodels));
        for (LinkedFile *file : files) {
            if (!file->metamodel)
                file->metamodel = m_metamodels.back();
        }
    }

    void registerPackages(const Metamodel &metamodel)
    {
        for (const Package *package : metamodel.packages())
            m_packages.emplace(package->nsUri, package);
    }

    const Package *registered(std::string_view nsUri) const
    {
        const auto found = m_packages.find(nsUri);
        return found == m_packages.end() ? nullptr : found->second;
    }

    /// The package that a URI such as `maze.ecore#//maze` names.
    const Package *packageAt(std::string_view uri, std::string_view nsUri, const QString &base, Diagnostics &problems)
    {
        const auto [location, fragment] = splitFragment(uri);
        const QString path = localPathOf(location, base);
        if (path.isEmpty() || !(m_contents.contains(path) || QFileInfo(path).isFile()))
            return nullptr;
        // A copy of a bundled metamodel counts as the bundled one, which then goes along wherever results are saved.
        if (const auto bundled = m_bundled ? m_bundled(nsUri) : std::nullopt) {
            if (Result<QByteArray> content = readFile(path);
                content && content->replace("\r\n", "\n") == bundled->content)
                return nullptr;
        }
        const Result<Metamodel::Pointer> metamodel = addMetamodel(path, path);
        if (!metamodel) {
            append(problems, metamodel.diagnostics);
            return nullptr;
        }
        if (const Package *exact = (*metamodel)->package(nsUri))
            return exact;
        LinkedFile &file = *m_linked.at(path);
        return (*metamodel)->packageAt(Object(*file.model, file.fragments.find(fragment.empty() ? "/" : fragment)));
    }

    const Package *nearbyPackage(std::string_view nsUri, const QString &base)
    {
        const QByteArray wanted = toQString(nsUri).toHtmlEscaped().toUtf8();
        for (const QString &path : nearbyMetamodels(base)) {
            // Looking at the bytes first spares parsing every metamodel around; UTF-16 has zero bytes to drop.
            Result<QByteArray> content = readFile(path);
            if (!content || !content->replace('\0', QByteArrayView()).contains(wanted))
                continue;
            if (LinkedFile *file = linked(path); file && holdsPackages(*file->model)) {
                if (!file->metamodel)
                    compile(*file);
                const Package *package = file->metamodel->package(nsUri);
                if (package && package->definingModel == file->model.get()) {
                    registerPackages(*file->metamodel);
                    return package;
                }
            }
        }
        return nullptr;
    }

    Result<const Package *> findPackage(std::string_view nsUri, std::string_view schemaLocation, const QString &base)
    {
        Diagnostics problems;
        const Package *package = registered(nsUri);
        if (!package)
            package = packageAt(schemaLocation, nsUri, base, problems);
        if (const auto bundled = !package && m_bundled ? m_bundled(nsUri) : std::nullopt) {
            append(problems, addMetamodel(provide(*bundled), bundled->location).diagnostics);
            package = registered(nsUri);
        }
        if (!package)
            package = packageAt(nsUri, nsUri, base, problems);
        if (!package)
            package = nearbyPackage(nsUri, base);
        if (package)
            return package;
        const QString message =
            problems.empty()
                ? Tr::tr("no metamodel has the nsURI '%1'; put its .ecore file beside this file, or name it with -m")
                      .arg(toQString(nsUri))
                : Tr::tr("the metamodel of '%1' cannot be read: %2").arg(toQString(nsUri), problems.front().toString());
        return Diagnostic{.message = message, .code = MissingMetamodelCode.toString()};
    }

    BundledMetamodels m_bundled;
    std::map<QString, std::unique_ptr<LinkedFile>> m_linked;
    std::map<QString, MetamodelFile> m_contents;
    std::set<QString> m_reading;
    std::map<std::pair<QString, std::string>, LinkedFile *> m_targets;
    std::map<std::string, const Package *, std::less<>> m_packages;
    std::vector<Metamodel::Pointer> m_metamodels;
};

ModelSet::ModelSet(BundledMetamodels bundled) : m_files(std::make_unique<Files>(std::move(bundled))) {}

ModelSet::~ModelSet() = default;

Result<Metamodel::Pointer> ModelSet::addMetamodel(const QString &path)
{
    const std::scoped_lock lock(m_files->mutex);
    return m_files->addMetamodel(normalPath(path), path);
}

Diagnostics ModelSet::addMetamodels(const std::vector<MetamodelFile> &files)
{
    const std::scoped_lock lock(m_files->mutex);
    for (const MetamodelFile &file : files)
        m_files->provide(file);
    Diagnostics problems;
    for (const MetamodelFile &file : files)
        append(problems, m_files->addMetamodel(m_files->provide(file), file.location).diagnostics);
    return problems;
}

Result<Resource> ModelSet::load(const QString &path)
{
    if (auto problem = whyUnreadable(path))
        return *problem;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(Tr::tr("the file cannot be read: %1").arg(file.errorString()), path);
    return m_files->read(file, path);
}

Result<Resource> ModelSet::read(const QByteArray &xmi, const QString &location)
{
    QBuffer buffer;
    buffer.setData(xmi);
    buffer.open(QIODevice::ReadOnly);
    return m_files->read(buffer, location);
}

Object ModelSet::resolveUri(const Model &from, std::string_view uri)
{
    const std::scoped_lock lock(m_files->mutex);
    return m_files->resolveUri(from, uri);
}

std::optional<MetamodelFile> ModelSet::fileOf(const Package &package) const
{
    const std::scoped_lock lock(m_files->mutex);
    return m_files->fileOf(*package.definingModel);
}

std::vector<MetamodelFile> ModelSet::metamodelFilesOf(const Model &model) const
{
    const std::scoped_lock lock(m_files->mutex);
    std::vector<MetamodelFile> files;
    std::set<const LinkedFile *> seen;
    for (const Package *package : packagesOf(model)) {
        if (!m_files->fileOf(*package->definingModel))
            continue;
        for (const LinkedFile *linked : m_files->closureOf(*package->definingModel)) {
            if (const auto file = m_files->fileOf(*linked->model); file && seen.insert(linked).second)
                files.push_back(*file);
        }
    }
    return files;
}

std::vector<const Package *> ModelSet::packagesOf(const Model &model)
{
    std::vector<const Package *> packages;
    for (const ObjectId id : model.allContents()) {
        if (const Package *package = model.classOf(id).package; std::ranges::find(packages, package) == packages.end())
            packages.push_back(package);
    }
    return packages;
}

} // namespace modelgrove
