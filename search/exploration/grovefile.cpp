// The .grove format, which docs/formats.md describes.

#include "explorationstate.h"
#include "space/alignment.h"

#include <modelgrove/ecore-io/decoding.h>
#include <modelgrove/ecore-io/files.h>
#include <modelgrove/ecore-io/storedjson.h>

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace modelgrove {

namespace {

constexpr QStringView FormatName = u"modelgrove-exploration";
constexpr const char *ActionIds[] = {"start", "evolve", "choose", "axes", "parameters", "clamp", "profile"};

template <typename Items, typename Convert>
QJsonArray arrayOf(const Items &items, Convert convert)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(convert(item));
    return array;
}

QJsonArray serialsOf(const std::vector<IndividualPointer> &individuals)
{
    return arrayOf(individuals, [](const IndividualPointer &individual) { return qint64(individual->serial); });
}

QJsonArray toJson(const std::set<Part> &parts)
{
    return arrayOf(parts, [](const Part &part) {
        return QJsonObject{
            {"object", qint64(part.object)}, {"feature", toQString(part.feature)}, {"withContents", part.withContents}};
    });
}

std::set<Part> partsFromJson(const QJsonArray &json)
{
    std::set<Part> parts;
    for (const auto &entry : json) {
        const QJsonObject part = entry.toObject();
        parts.insert({Identity(part["object"].toInteger()), part["feature"].toString().toStdString(),
                      part["withContents"].toBool()});
    }
    return parts;
}

QJsonObject toJson(const Snapshot &snapshot, const std::vector<Profile> &profiles)
{
    const Settings &settings = snapshot.step.settings;
    const QJsonArray limits = arrayOf(settings.limits, [](const auto &limit) {
        return QJsonObject{{"object", qint64(limit.first.object)},
                           {"feature", toQString(limit.first.feature)},
                           {"index", limit.first.index},
                           {"min", limit.second.minimum},
                           {"max", limit.second.maximum}};
    });
    QJsonObject weights;
    for (const auto &[id, weight] : settings.weights)
        weights[id] = weight;
    return {{"action", ActionIds[int(snapshot.step.action)]},
            {"previous", snapshot.step.previous},
            {"evaluations", qint64(snapshot.step.evaluations)},
            {"strategy", settings.strategy},
            {"parameters", QJsonObject::fromVariantMap(settings.parameters)},
            {"axes", QJsonArray::fromStringList(settings.axes)},
            {"favourites", serialsOf(settings.choices.favourites)},
            {"dislikes", serialsOf(settings.choices.dislikes)},
            {"bookmarks", serialsOf(settings.choices.bookmarks)},
            {"locked", toJson(settings.locks.locked)},
            {"only", toJson(settings.locks.only)},
            {"lockedAs", settings.lockedAs ? qint64(settings.lockedAs->serial) : QJsonValue()},
            {"profile", qint64(std::ranges::find(profiles, settings.profile) - profiles.begin())},
            {"objectives", QJsonArray::fromStringList(settings.objectives)},
            {"weights", weights},
            {"domainParameters", QJsonObject::fromVariantMap(settings.domainParameters)},
            {"round", settings.choices.round},
            {"limits", limits},
            {"uses", arrayOf(snapshot.codec.individuals(), [](const auto &entry) { return qint64(entry.first); })},
            {"state", snapshot.state}};
}

Snapshot snapshotFromJson(const QJsonObject &json, const StateCodec &all, const std::vector<Profile> &profiles,
                          int index)
{
    Snapshot snapshot;
    const auto action =
        std::ranges::find_if(ActionIds, [&](const char *id) { return json["action"].toString() == id; });
    snapshot.step = {action == std::end(ActionIds) ? Step::Action::Evolve : Step::Action(action - ActionIds),
                     std::clamp(json["previous"].toInt(-1), -1, index - 1),
                     std::uint64_t(json["evaluations"].toInteger())};
    Settings &settings = snapshot.step.settings;
    settings.strategy = json["strategy"].toString();
    settings.parameters = json["parameters"].toObject().toVariantMap();
    settings.axes = json["axes"].toVariant().toStringList();
    settings.choices.round = std::clamp(json["round"].toInt(), 0, std::numeric_limits<int>::max() / 2);
    for (const auto &serial : json["favourites"].toArray())
        settings.choices.favourites.push_back(all.readIndividual(serial));
    for (const auto &serial : json["dislikes"].toArray())
        settings.choices.dislikes.push_back(all.readIndividual(serial));
    for (const auto &serial : json["bookmarks"].toArray())
        settings.choices.bookmarks.push_back(all.readIndividual(serial));
    settings.locks = {partsFromJson(json["locked"].toArray()), partsFromJson(json["only"].toArray())};
    settings.lockedAs = json["lockedAs"].isDouble() ? all.readIndividual(json["lockedAs"]) : nullptr;
    if (const auto profile = std::size_t(json["profile"].toInt()); profile < profiles.size())
        settings.profile = profiles[profile];
    settings.objectives = json["objectives"].toVariant().toStringList();
    const QJsonObject weights = json["weights"].toObject();
    for (const QString &id : weights.keys())
        settings.weights[id] = weights[id].toDouble(1);
    settings.domainParameters = json["domainParameters"].toObject().toVariantMap();
    for (const auto &entry : json["limits"].toArray()) {
        const QJsonObject limit = entry.toObject();
        settings.limits[{Identity(limit["object"].toInteger()), limit["feature"].toString().toStdString(),
                         limit["index"].toInt(-1)}] = {limit["min"].toDouble(), limit["max"].toDouble()};
    }
    for (const auto &serial : json["uses"].toArray())
        snapshot.codec.write(all.readIndividual(serial));
    snapshot.state = json["state"].toObject();
    return snapshot;
}

QJsonObject toJson(const SearchSpace::Ranges &ranges)
{
    QJsonObject json;
    for (const auto &[key, entry] : ranges)
        json[toQString(key)] = QJsonObject{{"min", entry.range.minimum},
                                           {"max", entry.range.maximum},
                                           {"origin", originId(entry.origin)},
                                           {"widened", entry.widened}};
    return json;
}

SearchSpace::Ranges rangesFromJson(const QJsonObject &json)
{
    SearchSpace::Ranges ranges;
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const QJsonObject stored = entry->toObject();
        SearchRange &range = ranges[entry.key().toStdString()];
        range.range = {stored["min"].toDouble(), std::max(stored["min"].toDouble(), stored["max"].toDouble())};
        range.widened = stored["widened"].toBool();
        for (const RangeOrigin origin : {RangeOrigin::Annotation, RangeOrigin::Facets, RangeOrigin::Inferred})
            range.origin = stored["origin"].toString() == originId(origin) ? origin : range.origin;
    }
    return ranges;
}

QString xmiOf(const Model &model, const FileForm &seedForm, const QString &location)
{
    const FileForm form{.schemaDocument = seedForm.schemaDocument,
                        .keptNamespaces = seedForm.keptNamespaces,
                        .unknownElements = seedForm.unknownElements};
    return QString::fromUtf8(toXmi({model, form}, location));
}

QJsonObject toJson(const Individual &individual, const FileForm &seedForm, const QString &location)
{
    QJsonObject json{{"serial", qint64(individual.serial)},
                     {"parent", qint64(individual.parent)},
                     {"mate", qint64(individual.mate)},
                     {"xmi", xmiOf(individual.model, seedForm, location)}};
    const std::vector<ObjectId> objects = individual.model.allContents();
    Identity expected = 0;
    if (!std::ranges::all_of(objects, [&](ObjectId id) { return individual.model.identity(id) == ++expected; }))
        json["identities"] = arrayOf(objects, [&](ObjectId id) { return qint64(individual.model.identity(id)); });
    return json;
}

/// Reads the parts of a file whose version has been checked. Throws std::invalid_argument where they do not fit, and a
/// Diagnostic for a model of a newer language.
class GroveReader
{
public:
    GroveReader(const Catalog &catalog, QJsonObject json, const QString &path, const UriMappings &mappings)
        : m_catalog(catalog),
          m_json(std::move(json)),
          m_folder(QFileInfo(path).absoluteDir()),
          m_models(std::make_shared<ModelSet>(catalog.bundledMetamodels(), mappings, catalog.formats())),
          m_location(QDir::cleanPath(m_folder.absoluteFilePath(m_json["seed"].toObject()["location"].toString())))
    {
    }

    std::unique_ptr<ExplorationState> read(const Consent &consent)
    {
        readMetamodels();
        Resource seed = model(QByteArray::fromBase64(m_json["seed"].toObject()["content"].toString().toLatin1()));
        const auto first =
            std::make_shared<Individual>(Individual{.model = std::move(seed.model), .serial = 1, .shape = 1});
        auto state = std::make_unique<ExplorationState>(m_catalog, m_models, first, seed.form, consent);
        state->knownRanges = rangesFromJson(m_json["ranges"].toObject());
        for (const auto &entry : m_json["siblings"].toArray()) {
            state->siblingNames << entry.toObject().value("name").toString();
            state->siblings.push_back(model(entry.toObject().value("xmi").toString().toUtf8()).model);
        }
        state->chanceSeed = std::uint64_t(m_json["randomSeed"].toInteger());
        state->evaluations = std::uint64_t(m_json["evaluations"].toInteger());
        state->nextSerial = std::max<std::uint64_t>(2, m_json["nextSerial"].toInteger());

        StateCodec all;
        all.write(state->seedIndividual);
        for (const auto &entry : m_json["individuals"].toArray()) {
            const IndividualPointer next = individual(entry.toObject());
            require(next->serial > 1 && next->serial < state->nextSerial,
                    Tr::tr("a model has a number that is out of range"));
            all.write(next);
        }
        const std::vector<Profile> known = profiles();
        for (const auto &entry : m_json["steps"].toArray())
            state->snapshots.push_back(snapshotFromJson(entry.toObject(), all, known, int(state->snapshots.size())));
        require(m_json["current"].toInt(-1) >= 0 && m_json["current"].toInt() < int(state->snapshots.size()),
                Tr::tr("its current step is missing"));
        return state;
    }

private:
    static void require(bool holds, const QString &problem)
    {
        if (!holds)
            throw std::invalid_argument(problem.toStdString());
    }

    void readMetamodels()
    {
        std::vector<MetamodelFile> files;
        for (const auto &entry : m_json["metamodels"].toArray()) {
            const QJsonObject file = entry.toObject();
            const bool bundled = file["bundled"].toBool();
            const QString location = file["location"].toString();
            files.push_back({bundled ? location : QDir::cleanPath(m_folder.absoluteFilePath(location)),
                             QByteArray::fromBase64(file["content"].toString().toLatin1()), bundled,
                             file["aliases"].toVariant().toStringList()});
        }
        const Diagnostics problems = m_models->addMetamodels(files);
        require(problems.empty(), problems.empty() ? QString() : problems.front().message);
    }

    std::vector<Profile> profiles() const
    {
        std::vector<Profile> all;
        for (const auto &entry : m_json["profiles"].toArray()) {
            const QString location = entry.toObject().value("location").toString();
            const Result<Profile> profile =
                parseProfile(entry.toObject().value("yaml").toString().toUtf8(),
                             location.isEmpty() ? location : QDir::cleanPath(m_folder.absoluteFilePath(location)));
            require(bool(profile), profile ? QString() : profile.diagnostics.front().message);
            all.push_back(*profile);
        }
        return all;
    }

    Resource model(const QByteArray &xmi) const
    {
        Result<Resource> resource = m_models->read(xmi, m_location);
        if (!resource && isOfNewerVersion(resource.diagnostics))
            throw resource.diagnostics.back();
        require(bool(resource), resource ? QString() : resource.diagnostics.back().message);
        require(!resource->model.roots().empty(), Tr::tr("a model is empty"));
        renumberIdentities(resource->model);
        return std::move(*resource);
    }

    IndividualPointer individual(const QJsonObject &json) const
    {
        const auto serial = std::uint64_t(json["serial"].toInteger());
        auto read = std::make_shared<Individual>(Individual{model(json["xmi"].toString().toUtf8()).model, serial,
                                                            std::uint64_t(json["parent"].toInteger()), serial,
                                                            std::uint64_t(json["mate"].toInteger())});
        const QJsonArray identities = json["identities"].toArray();
        const std::vector<ObjectId> objects = read->model.allContents();
        for (qsizetype i = 0; i < std::min(identities.size(), qsizetype(objects.size())); ++i)
            read->model.setIdentity(objects[std::size_t(i)], Identity(identities[i].toInteger()));
        return read;
    }

    const Catalog &m_catalog;
    const QJsonObject m_json;
    QDir m_folder;
    std::shared_ptr<ModelSet> m_models;
    QString m_location;
};

bool linksToOtherFiles(const Model &model)
{
    return std::ranges::any_of(model.allContents(), [&](ObjectId id) {
        return std::ranges::any_of(model.classOf(id).features, [&](const Feature *feature) {
            return feature->isReference() && std::ranges::any_of(model.values(id, *feature), &Value::isProxy);
        });
    });
}

} // namespace

bool Exploration::isExplorationFile(const QString &path)
{
    const QString head = headOfFile(path, 256);
    return path.endsWith(".grove", Qt::CaseInsensitive) ||
           (head.trimmed().startsWith('{') && head.contains(FormatName));
}

Diagnostics Exploration::save(const QString &path) const
{
    const ExplorationState &state = *m_state;
    const QDir folder = QFileInfo(path).absoluteDir();
    const Model &first = seed()->model;
    const auto relative = [&](const QString &location) {
        return folder.relativeFilePath(QFileInfo(location).absoluteFilePath());
    };

    std::vector<IndividualPointer> others = individuals();
    std::erase(others, seed());
    std::vector<Profile> profiles;
    for (const Snapshot &snapshot : state.snapshots) {
        if (std::ranges::count(profiles, snapshot.step.settings.profile) == 0)
            profiles.push_back(snapshot.step.settings.profile);
    }

    // Where the seed lay matters only to its links. Leaving that out makes the file the same in every folder.
    FileForm form = state.form;
    form.schemaLocations.clear();
    form.namespaceAliases.clear();
    const QJsonObject seedJson{
        {"location", linksToOtherFiles(first) ? relative(first.location()) : QFileInfo(first.location()).fileName()},
        {"content", QString::fromLatin1(toXmi({first, form}, first.location()).toBase64())}};
    const QJsonArray metamodels = arrayOf(state.models->metamodelFilesOf(first), [&](const MetamodelFile &file) {
        return QJsonObject{{"location", file.bundled ? file.location : relative(file.location)},
                           {"bundled", file.bundled},
                           {"aliases", QJsonArray::fromStringList(file.aliases)},
                           {"content", QString::fromLatin1(file.content.toBase64())}};
    });
    QJsonArray siblingsJson;
    for (const Model &sibling : state.siblings)
        siblingsJson.append(QJsonObject{{"name", state.siblingNames[siblingsJson.size()]},
                                        {"xmi", xmiOf(sibling, form, first.location())}});
    const QJsonArray profilesJson = arrayOf(profiles, [&](const Profile &profile) {
        return QJsonObject{{"location", profile.file.isEmpty() ? QString() : relative(profile.file)},
                           {"yaml", QString::fromUtf8(profileText(profile))}};
    });
    // Keys are written in order, and the format's name must come first to be recognised.
    const QJsonObject json{
        {"$format", FormatName.toString()},
        {"$version", FormatVersion},
        {"randomSeed", qint64(state.chanceSeed)},
        {"evaluations", qint64(state.evaluations)},
        {"nextSerial", qint64(state.nextSerial)},
        {"metamodels", metamodels},
        {"seed", seedJson},
        {"siblings", siblingsJson},
        {"profiles", profilesJson},
        {"ranges", toJson(state.knownRanges)},
        {"individuals",
         arrayOf(others, [&](const IndividualPointer &other) { return toJson(*other, form, first.location()); })},
        {"steps", arrayOf(state.snapshots, [&](const Snapshot &snapshot) { return toJson(snapshot, profiles); })},
        {"current", state.current}};
    return writeFile(path, QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}

Result<Exploration::Pointer> Exploration::open(const Catalog &catalog, const QString &path, const UriMappings &mappings,
                                               const Consent &consent)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.diagnostics;
    const QByteArray text = decodedText(*bytes).toUtf8();
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError && text.contains(FormatName.toLatin1()))
        return failure(
            Tr::tr("the exploration is cut off or damaged at byte %1: %2").arg(error.offset).arg(error.errorString()),
            path);
    if (json["$format"].toString() != FormatName)
        return failure(Tr::tr("this is not a Modelgrove exploration"), path);
    if (const std::optional<Diagnostic> problem = whyUnknownVersion(json["$version"], FormatVersion, path))
        return *problem;

    std::unique_ptr<ExplorationState> state;
    try {
        state = GroveReader(catalog, json, path, mappings).read(consent);
    } catch (const std::invalid_argument &problem) {
        return failure(Tr::tr("the exploration is damaged: %1").arg(QString::fromUtf8(problem.what())), path);
    } catch (const Diagnostic &tooNew) {
        return failure(tooNew.message, path);
    }
    Diagnostics problems = state->findDomain();
    if (problems.empty())
        problems = state->guarded([&] { return state->restore(json["current"].toInt()); });
    if (!problems.empty())
        return failure(Tr::tr("the exploration cannot be continued: %1").arg(problems.front().message), path);
    return std::make_unique<Exploration>(std::move(state));
}

} // namespace modelgrove
