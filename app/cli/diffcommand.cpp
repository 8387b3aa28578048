#include "commands.h"

#include <modelgrove/ecore-io/files.h>
#include <modelgrove/ecore-io/format.h>
#include <modelgrove/metamodel/comparison.h>
#include <modelgrove/metamodel/numberlist.h>
#include <modelgrove/metamodel/paths.h>

#include <QFile>
#include <QJsonArray>

#include <algorithm>
#include <filesystem>
#include <map>
#include <tuple>

namespace modelgrove::cli {

namespace {

constexpr int ReportVersion = 1;

/// By Difference::Kind. The words are the same in every language, because scripts match them.
constexpr const char *KindNames[] = {"added",       "removed",       "moved",       "changed",
                                     "value-added", "value-removed", "value-moved", "changed"};
constexpr const char *AsideNames[] = {"xmi:id", "unknown type", "unknown attributes", "unknown elements"};

/// One of the two files.
class Side
{
public:
    explicit Side(const Model &model) : m_model(model), m_fragments(model) {}

    /// The objects of a game's file have no lines.
    QString place(ObjectId id) const
    {
        const int line = m_model.sourceLine(id);
        return line > 0 ? m_model.location() + ':' + QString::number(line) : m_model.location();
    }

    QJsonValue json(ObjectId id, const Feature *feature, Value value, int index)
    {
        if (id == ObjectId::None)
            return {};
        QJsonObject json = objectJson(id);
        if (index >= 0)
            json.insert("index", index);
        if (index >= 0 && feature)
            addMeaning(json, NumberList(Object(m_model, id), *feature), value, index);
        if (const bool isDefault = value.is(Value::Kind::Unset);
            !isDefault || (feature && !feature->many && !feature->unsettable))
            json.insert("value", valueJson(feature, isDefault ? feature->defaultValue : value));
        return json;
    }

private:
    QJsonObject objectJson(ObjectId id) { return jsonOf(Object(m_model, id), toQString(m_fragments.fragment(id))); }

    static void addMeaning(QJsonObject &json, const NumberList &list, Value number, int index)
    {
        if (const std::optional<QPoint> place = list.placeOf(index)) {
            json.insert("x", place->x());
            json.insert("y", place->y());
        }
        if (const QString name = list.meaningOf(number); !name.isEmpty())
            json.insert("means", name);
    }

    QJsonValue valueJson(const Feature *feature, Value value)
    {
        if (value.is(Value::Kind::Entry))
            return QJsonObject{
                {toQString(value.entryFeature().name), valueJson(&value.entryFeature(), value.entryValue())}};
        if (value.isNull())
            return {};
        if (value.isObject())
            return objectJson(value.toObject());
        if (value.isProxy())
            return QJsonObject{{"href", toQString(value.proxyUri())}};
        return toQString(feature ? feature->dataType->format(value) : std::string(value.toText()));
    }

    const Model &m_model;
    FragmentWriter m_fragments;
};

/// A file, or a pipe. What came through that is kept, since it comes only once.
class Input
{
public:
    explicit Input(QString path) : m_path(std::move(path))
    {
        if (std::error_code ignored; std::filesystem::is_fifo(m_path.toStdU16String(), ignored))
            m_piped = drain();
    }

    Result<Resource> load(ModelSet &models) const
    {
        return !m_piped ? loadModel(models, m_path) : *m_piped ? models.read(**m_piped, m_path) : m_piped->diagnostics;
    }

private:
    Result<QByteArray> drain() const
    {
        constexpr qint64 Portion = qint64(1) << 20;
        QFile pipe(m_path);
        QByteArray bytes;
        for (bool goesOn = pipe.open(QIODevice::ReadOnly); goesOn;) {
            const QByteArray portion = pipe.read(Portion);
            if (bytes.size() + portion.size() > LargestFile)
                return failure(Tr::tr("the file is larger than the limit of %1 GiB").arg(LargestFile >> 30), m_path);
            bytes += portion;
            goesOn = !portion.isEmpty();
        }
        if (pipe.error() != QFile::NoError)
            return failure(Tr::tr("the file cannot be read: %1").arg(pipe.errorString()), m_path);
        return bytes;
    }

    QString m_path;
    std::optional<Result<QByteArray>> m_piped;
};

/// Both files, which must share their metamodels to be compared.
struct Pair
{
    std::shared_ptr<ModelSet> models;
    Result<Resource> before;
    Result<Resource> after;

    /// Files that did not open, then errors.
    std::pair<int, std::ptrdiff_t> faults() const
    {
        const auto errors = [](const Result<Resource> &file) {
            return std::ranges::count(file.diagnostics, Severity::Error, &Diagnostic::severity);
        };
        return {int(!before) + int(!after), errors(before) + errors(after)};
    }
};

/// With the metamodels around A, unless those around B fit better, as when A is an old version that was put aside.
Result<Pair> loadPair(const Invocation &invocation, const PluginRegistry &plugins)
{
    auto models = modelSetFor(invocation, plugins);
    if (!models)
        return models.diagnostics;
    const Input before(invocation.files.at(0));
    const Input after(invocation.files.at(1));
    Pair forwards{*models, before.load(**models), after.load(**models)};
    if (forwards.faults().second == 0)
        return forwards;
    models = modelSetFor(invocation, plugins);
    if (!models)
        return models.diagnostics;
    Result<Resource> newer = after.load(**models);
    Pair backwards{*models, before.load(**models), std::move(newer)};
    return std::move(backwards.faults() < forwards.faults() ? backwards : forwards);
}

/// The option that picks one of a file's levels or layers, unless the user has given it.
const FormatChoice *openChoiceOf(const Resource &file, const Invocation &invocation)
{
    if (!file.form.foreign || invocation.level)
        return nullptr;
    const std::vector<FormatChoice> &choices = file.form.foreign->choices;
    const auto found = std::ranges::find_if(choices, [](const FormatChoice &one) { return !one.offers.empty(); });
    return found == choices.end() || invocation.formatOptions.contains(found->option) ? nullptr : &*found;
}

/// A model is one part of a game's file. This gives a kind and a sentence for each other part that is not the same.
std::vector<std::pair<Difference::Kind, QString>> otherPartsThatDiffer(const Pair &pair, const Invocation &invocation)
{
    const FormatChoice *older = openChoiceOf(*pair.before, invocation);
    const FormatChoice *newer = openChoiceOf(*pair.after, invocation);
    if (!older || !newer || older->option != newer->option)
        return {};
    const auto offers = [](const FormatChoice &choice, const QString &part) {
        return std::ranges::count(choice.offers | std::views::keys, part) > 0;
    };
    const auto differs = [&](const QString &part) {
        const Result<Resource> before = pair.models->load(invocation.files.at(0), {{older->option, part}});
        const Result<Resource> after = pair.models->load(invocation.files.at(1), {{older->option, part}});
        return !before || !after ||
               !differences(before->model, after->model, Matching::byContent(before->model, after->model), *pair.models)
                    .empty();
    };
    std::vector<std::pair<Difference::Kind, QString>> found;
    for (const auto &[part, label] : older->offers) {
        if (!offers(*newer, part))
            found.emplace_back(Difference::Kind::Removed, Tr::tr("The part '%1' was removed").arg(label));
    }
    for (const auto &[part, label] : newer->offers) {
        if (!offers(*older, part))
            found.emplace_back(Difference::Kind::Added, Tr::tr("The part '%1' was added").arg(label));
        else if ((part != older->value || part != newer->value) && differs(part))
            found.emplace_back(
                Difference::Kind::Changed,
                Tr::tr("The part '%1' differs; --set '%2=%3' lists how").arg(label, newer->option, part));
    }
    return found;
}

/// A feature map's entry that gives way to one of the same feature, in the same place, reads better as one change.
/// differences() keeps the two apart, since only so can they be taken over.
std::vector<Difference> withEditsInPlace(const std::vector<Difference> &found)
{
    using Kind = Difference::Kind;
    std::vector<Difference> listed;
    std::map<std::tuple<ObjectId, const Feature *, const Feature *, int>, std::size_t> removals;
    for (const Difference &one : found) {
        if (one.kind == Kind::ValueRemoved && one.oldValue.is(Value::Kind::Entry))
            removals[{one.after, one.feature, &one.oldValue.entryFeature(), one.oldIndex}] = listed.size();
        const auto removal = one.kind == Kind::ValueAdded && one.newValue.is(Value::Kind::Entry)
                                 ? removals.find({one.after, one.feature, &one.newValue.entryFeature(), one.newIndex})
                                 : removals.end();
        if (removal == removals.end()) {
            listed.push_back(one);
            continue;
        }
        Difference &edit = listed[removal->second];
        edit.kind = Kind::Changed;
        edit.newValue = one.newValue;
        edit.newIndex = one.newIndex;
    }
    return listed;
}

} // namespace

ExitStatus diffCommand(const Invocation &invocation, PluginRegistry &plugins)
{
    const Result<Pair> pair = loadPair(invocation, plugins);
    if (!pair)
        return fail(pair.diagnostics);
    const auto &[models, first, second] = *pair;
    tell(first.diagnostics);
    tell(second.diagnostics);
    if (!first || !second)
        return BadInput;

    const Model &before = first->model;
    const Model &after = second->model;
    const std::vector<Difference> found =
        withEditsInPlace(differences(before, after, Matching::byContent(before, after), *models));
    Side older(before);
    Side newer(after);
    QJsonArray listed;
    for (const Difference &difference : found) {
        const QString kind = KindNames[int(difference.kind)];
        const QString message = describe(difference, before, after);
        if (!invocation.json) {
            const QString place =
                difference.after == ObjectId::None ? older.place(difference.before) : newer.place(difference.after);
            printLine(plainLine(place + ": " + kind + ": " + message));
            continue;
        }
        QJsonObject entry{
            {"kind", kind},
            {"message", message},
            {"before", older.json(difference.before, difference.feature, difference.oldValue, difference.oldIndex)},
            {"after", newer.json(difference.after, difference.feature, difference.newValue, difference.newIndex)}};
        if (difference.feature || difference.kind == Difference::Kind::AsideChanged)
            entry.insert("feature",
                         difference.feature ? toQString(difference.feature->name) : AsideNames[int(difference.aside)]);
        listed.append(entry);
    }
    const auto parts = otherPartsThatDiffer(*pair, invocation);
    for (const auto &[change, message] : parts) {
        const QString kind = KindNames[int(change)];
        const Model &file = change == Difference::Kind::Removed ? before : after;
        if (!invocation.json)
            printLine(plainLine(file.location() + ": " + kind + ": " + message));
        listed.append(
            QJsonObject{{"kind", kind}, {"message", message}, {"before", QJsonValue()}, {"after", QJsonValue()}});
    }
    const bool same = found.empty() && parts.empty();
    if (invocation.json)
        printJson({{"version", ReportVersion}, {"same", same}, {"differences", listed}});
    return same ? Done : Findings;
}

} // namespace modelgrove::cli
