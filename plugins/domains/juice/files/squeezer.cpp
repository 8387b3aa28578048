#include "squeezer.h"

#include "fields.h"
#include "unityjson.h"

#include <modelgrove/ecore-io/decoding.h>

#include <QJsonArray>

#include <deque>
#include <functional>
#include <map>
#include <set>

namespace modelgrove::juice {

namespace {

constexpr QLatin1String Absent("$absent");
constexpr QLatin1String OwnType("$type");
constexpr QLatin1String OwnId("$id");
constexpr QLatin1String NoReferences("$bare");
/// These stand in kept JSON for the references that lay there, and give the name of their KeptList.
constexpr QLatin1String OneLink("$link");
constexpr QLatin1String Links("$links");

QString keyOf(qint64 id)
{
    return QString::number(id, 16).toUpper().rightJustified(8, '0');
}

QJsonObject typeNamed(const QString &name)
{
    return {{"class", name}, {"ns", "GameFeelDescriptions"}, {"asm", "Assembly-CSharp"}};
}

/// The present name first.
QStringList namesOf(const Class &type)
{
    return toQString(type.annotation("squeezer", "class").value_or("")).split(' ', Qt::SkipEmptyParts);
}

bool isLink(const QJsonValue &value)
{
    return value.toObject().size() == 1 && value["id"].isDouble();
}

bool areLinks(const QJsonValue &value)
{
    return value.isArray() && isLink(value.toArray().at(0));
}

/// With each part of an object or an array replaced.
QJsonValue mapped(const QJsonValue &value, const std::function<QJsonValue(const QString &, const QJsonValue &)> &change)
{
    QJsonObject object = value.toObject();
    for (const QString &key : object.keys())
        object[key] = change(key, object.value(key));
    QJsonArray array = value.toArray();
    for (qsizetype index = 0; index < array.size(); ++index)
        array[index] = change(QString::number(index), array.at(index));
    return value.isObject() ? object : value.isArray() ? array : value;
}

/// A key that would be mistaken for one of the marks above, or for a KeptList's path. C# allows no such field.
std::optional<QString> reservedKeyIn(const QJsonValue &value)
{
    const QJsonObject object = value.toObject();
    for (auto field = object.begin(); field != object.end(); ++field) {
        if (field.key().startsWith('$') || field.key().contains('/'))
            return field.key();
        if (std::optional<QString> inner = reservedKeyIn(field.value()))
            return inner;
    }
    const QJsonArray array = value.toArray();
    for (const QJsonValue item : array) {
        if (std::optional<QString> inner = reservedKeyIn(item))
            return inner;
    }
    return std::nullopt;
}

class Reader
{
public:
    Reader(const SourceFile &file, const Package &package, bool keepsIds)
        : m_path(file.path), m_text(decodedText(file.bytes)), m_package(package), m_keepsIds(keepsIds)
    {
    }

    Result<Model> read()
    {
        Result<QJsonObject> root = parseUnityJson(m_text, m_path);
        if (!root)
            return root.diagnostics;
        if (const std::optional<QString> key = reservedKeyIn(*root))
            return problem(Tr::tr("'%1' cannot be the name of a field in Unity").arg(*key), *key);
        if (!root->contains("references"))
            root->insert(NoReferences, true);
        m_references = root->take("references").toObject();
        if (const int version = m_references.value("version").toInt(1); version != 1)
            return problem(
                Tr::tr("its references have version %1, and only 1 is known, which Unity writes up to 2021.1")
                    .arg(version),
                "references");
        const char *type = root->contains("TriggerList")        ? "Description"
                           : root->contains("EffectsToExecute") ? "Group"
                           : root->contains("effects")          ? "Recipe"
                                                                : nullptr;
        if (!type)
            return failure(
                Tr::tr("it has none of TriggerList, EffectsToExecute and effects, so it is no Squeezer file"), m_path,
                1);
        const ObjectId top = make(*m_package.findClass(type), *root, {}, 0);
        if (m_failure)
            return *m_failure;
        m_editor.addRoot(top);
        Diagnostics warnings;
        for (const QString &key : m_references.keys()) {
            if (key != "version" && !m_used.contains(key) && m_references.value(key)["type"]["class"] != "Terminus") {
                warnings.push_back(problem(Tr::tr("no list refers to the entry %1, so it is left out").arg(key), key));
                warnings.back().severity = Severity::Warning;
            }
        }
        return {std::move(m_model), warnings};
    }

private:
    /// At the first such field of that entry.
    Diagnostic problem(const QString &message, const QString &entry, const QString &field = {}) const
    {
        const auto find = [&](const QString &key, qsizetype from) {
            return key.isEmpty() ? from : std::max(from, m_text.indexOf('"' + key + '"', from));
        };
        return failure(message, m_path, int(QStringView(m_text).left(find(field, find(entry, 0))).count(u'\n')) + 1);
    }

    ObjectId refuse(const QString &message, const QString &entry, const QString &field = {})
    {
        if (!m_failure)
            m_failure = problem(message, entry, field);
        return ObjectId::None;
    }

    const Class &classFor(const QString &name, const Class &base) const
    {
        for (const Class *type : m_package.classes) {
            if (type->isA(base) && namesOf(*type).contains(name))
                return *type;
        }
        return *m_package.findClass("Unknown" + base.name);
    }

    ObjectId follow(const QJsonValue &link, const Class &base, const QString &entry, const QString &field, int depth)
    {
        if (!isLink(link))
            return refuse(Tr::tr("'%1' must be a list of references such as {\"id\": 0}").arg(field), entry, field);
        const QString key = keyOf(link["id"].toInteger(-1));
        const QJsonObject found = m_references.value(key).toObject();
        const QString name = found["type"]["class"].toString();
        // An empty class is Unity's null.
        if (!found["type"]["class"].isString() || name == "Terminus")
            return refuse(Tr::tr("'%1' refers to %2, but the references have no entry %3 with a class")
                              .arg(field)
                              .arg(link["id"].toInteger())
                              .arg(key),
                          entry, field);
        if (!m_open.insert(key).second)
            return refuse(Tr::tr("the entry %1 contains itself").arg(key), entry, field);
        m_used.insert(key);
        const Class &type = classFor(name, base);
        QJsonObject data = found["data"].toObject();
        if (found["type"] != typeNamed(namesOf(type).value(0, name)))
            data[OwnType] = found["type"];
        if (m_keepsIds)
            data[OwnId] = link["id"];
        const ObjectId id = make(type, data, key, depth + 1);
        if (const Feature *className = type.feature("className"); className && !m_failure)
            m_editor.set(id, *className, m_model.pool().text(name.toStdString()));
        m_open.erase(key);
        return id;
    }

    void fill(ObjectId owner, const Feature &list, const QString &field, const QJsonValue &items, const QString &entry,
              int depth)
    {
        if (!items.isArray())
            refuse(Tr::tr("'%1' must be a list").arg(field), entry, field);
        for (const auto &item : items.toArray()) {
            const bool isInline = list.target->name == "Group";
            if (isInline && !item.isObject())
                refuse(Tr::tr("'%1' must be a list of groups").arg(field), entry, field);
            const ObjectId child = isInline ? make(*list.target, item.toObject(), entry, depth)
                                            : follow(item, *list.target, entry, field, depth);
            if (m_failure)
                return;
            m_editor.add(owner, list, Value::object(child));
        }
    }

    void keep(ObjectId owner, const QString &name, const QJsonValue &links, const QString &entry, int depth)
    {
        const Class &keptList = *m_package.findClass("KeptList");
        const ObjectId list = m_editor.create(keptList);
        m_editor.set(list, *keptList.feature("name"), m_model.pool().text(name.toStdString()));
        fill(list, *keptList.feature("effects"), name, links, entry, depth);
        m_editor.add(owner, *m_model.classOf(owner).feature("keptLists"), Value::object(list));
    }

    /// For references that stand alone, or deeper within a field.
    QJsonValue withoutLinks(ObjectId owner, const QString &path, const QJsonValue &value, const QString &entry,
                            int depth)
    {
        const bool isOne = isLink(value) && m_references.contains(keyOf(value["id"].toInteger(-1)));
        if (isOne || areLinks(value)) {
            keep(owner, path, isOne ? QJsonArray{value} : value, entry, depth);
            return QJsonObject{{isOne ? OneLink : Links, path}};
        }
        return mapped(value, [&](const QString &step, const QJsonValue &part) {
            return withoutLinks(owner, path + '/' + step, part, entry, depth);
        });
    }

    ObjectId make(const Class &type, QJsonObject data, const QString &entry, int depth)
    {
        if (depth > DeepestSqueezerEffect)
            return refuse(Tr::tr("effects may be nested %1 deep at most").arg(DeepestSqueezerEffect), entry);
        if (m_model.objectCount() >= MostSqueezerObjects)
            return refuse(Tr::tr("a file may have %L1 triggers, groups and effects at most").arg(MostSqueezerObjects),
                          entry);
        const ObjectId id = m_editor.create(type);
        QJsonArray absent;
        for (const Feature *list : type.containments) {
            const QString field = fieldOf(*list);
            if (data.contains(field) && !field.isEmpty())
                fill(id, *list, field, data.take(field), entry, depth);
            else if (!field.isEmpty())
                absent << field;
        }
        // The numbers of references change, so a list of them cannot be kept as text.
        for (const QString &field : data.keys()) {
            if (areLinks(data.value(field)))
                keep(id, field, data.take(field), entry, depth);
            else
                data[field] = withoutLinks(id, '/' + field, data.value(field), entry, depth);
        }
        data[Absent] = absent;
        if (absent.isEmpty())
            data.remove(Absent);
        if (const QString wrong = readFields(m_editor, id, data); !wrong.isEmpty())
            return refuse(Tr::tr("the value of '%1' is not of the type that this field has in a %2")
                              .arg(wrong, namesOf(type).value(0, toQString(type.name))),
                          entry, wrong);
        return id;
    }

    QString m_path;
    QString m_text;
    const Package &m_package;
    bool m_keepsIds;
    QJsonObject m_references;
    Model m_model;
    Editor m_editor{m_model};
    std::set<QString> m_open;
    std::set<QString> m_used;
    std::optional<Diagnostic> m_failure;
};

/// Numbers the references level by level, as Unity does, or else as their file had them.
class Writer
{
public:
    /// With the numbers that the objects have kept, as long as those still fit together.
    static QJsonObject contentOf(const Object &root)
    {
        const std::optional<QJsonObject> asItCame = Writer(true).write(root);
        return asItCame ? *asItCame : *Writer(false).write(root);
    }

private:
    explicit Writer(bool usesOwnIds) : m_usesOwnIds(usesOwnIds) {}

    std::optional<QJsonObject> write(const Object &root)
    {
        QJsonObject file = dataOf(root);
        if (file.take(NoReferences).toBool() && m_numbered.empty())
            return file;
        QJsonObject references;
        while (!m_numbered.empty()) {
            const auto [id, object] = m_numbered.front();
            m_numbered.pop_front();
            QJsonObject data = dataOf(object);
            const QString name = namesOf(object.type()).value(0, toQString(object.text("className")));
            const QJsonValue type = data.contains(OwnType) ? data.take(OwnType) : typeNamed(name);
            const QJsonObject entry{{"type", type}, {"data", data}};
            if (id < 0 || (references.contains(keyOf(id)) && references.value(keyOf(id)) != entry))
                return std::nullopt;
            references[keyOf(id)] = entry;
        }
        const qsizetype count = references.size();
        if (count > 0 && references.keys().last() != keyOf(count - 1))
            return std::nullopt;
        const QJsonObject end{{"class", "Terminus"}, {"ns", "UnityEngine.DMAT"}, {"asm", "FAKE_ASM"}};
        references[keyOf(count)] = QJsonObject{{"type", end}, {"data", QJsonObject()}};
        references["version"] = 1;
        file["references"] = references;
        return file;
    }

    QJsonArray listOf(const std::vector<Object> &children)
    {
        QJsonArray items;
        for (const Object &child : children) {
            if (child.type().name == "Group") {
                items << dataOf(child);
            } else {
                m_numbered.emplace_back(m_usesOwnIds ? fieldsOf(child).value(OwnId).toInteger(-1) : m_next++, child);
                items << QJsonObject{{"id", m_numbered.back().first}};
            }
        }
        return items;
    }

    /// A lone reference whose effect is gone has no number to give, so it is left out.
    static QJsonValue withLinks(const QJsonValue &value, const std::map<QString, QJsonArray> &lists)
    {
        if (value[OneLink].isString() || value[Links].isString()) {
            const auto list = lists.find(value[OneLink].toString(value[Links].toString()));
            const QJsonArray items = list == lists.end() ? QJsonArray() : list->second;
            return value[Links].isString() ? items : items.at(0);
        }
        return mapped(value, [&](const QString &, const QJsonValue &part) { return withLinks(part, lists); });
    }

    QJsonObject dataOf(const Object &object)
    {
        QJsonObject data = fieldsOf(object);
        data.remove(OwnId);
        const QJsonArray absent = data.take(Absent).toArray();
        for (const Feature *list : object.type().containments) {
            const QString field = fieldOf(*list);
            if (const auto children = object.objects(list->name);
                !field.isEmpty() && !(children.empty() && absent.contains(field)))
                data[field] = listOf(children);
        }
        std::map<QString, QJsonArray> deeper;
        for (const Object &list : object.objects("keptLists")) {
            if (const QString name = toQString(list.text("name")); name.startsWith('/'))
                deeper[name] = listOf(list.objects("effects"));
            else
                data[name] = listOf(list.objects("effects"));
        }
        return withLinks(data, deeper).toObject();
    }

    bool m_usesOwnIds;
    qint64 m_next = 0;
    std::deque<std::pair<qint64, Object>> m_numbered;
};

} // namespace

Result<Model> readSqueezer(const SourceFile &file, const Package &package)
{
    if (file.bytes.size() > LargestSqueezerFile)
        return failure(Tr::tr("a Squeezer file may have %1 MiB at most").arg(LargestSqueezerFile >> 20), file.path);
    Result<Model> model = Reader(file, package, false).read();
    // Numbers are kept only for a file that would not get them back anyway.
    if (model && Writer::contentOf(Object::rootOf(*model)) != *parseUnityJson(decodedText(file.bytes), {}))
        return Reader(file, package, true).read();
    return model;
}

Result<QByteArray> writeSqueezer(const Model &model, const SourceFile *original)
{
    const Object root = Object::rootOf(model);
    if (model.roots().size() != 1 || !(root.feature("triggers") || root.feature("effects")) || !root.feature("kept"))
        return failure(Tr::tr("a Squeezer file holds one description, group or recipe"));
    const QJsonObject content = Writer::contentOf(root);
    if (original) {
        if (const Result<QJsonObject> before = parseUnityJson(decodedText(original->bytes), {});
            before && *before == content)
            return original->bytes;
    }
    return unityJsonOf(content);
}

} // namespace modelgrove::juice
