#include "blanks.h"
#include "effect/effect.h"
#include "patching.h"
#include "reading.h"
#include "unity.h"

#include <modelgrove/search/random.h>

#include <QFileInfo>

#include <set>

namespace modelgrove::particles {

namespace unity {

namespace {

/// A list of bursts, then the curves in its new items.
constexpr int MostPasses = 4;

QString sourceOf(const Object &owner)
{
    return toQString(owner.text("source"));
}

bool isSystem(const Object &owner)
{
    return owner.feature("main") != nullptr;
}

/// Its groups and systems.
std::vector<Object> ownersIn(const Model &model)
{
    std::vector<Object> owners = Object::rootOf(model).objects("groups");
    std::ranges::copy(systemsOf(model), std::back_inserter(owners));
    return owners;
}

Ids idsOf(const Prefab &prefab, const Object &owner)
{
    const Record &own = *prefab.find(sourceOf(owner));
    const Record *object = prefab.gameObjectOf(own);
    const auto component = [&](ClassId type) {
        const Record *record = object ? prefab.componentOf(*object, type) : nullptr;
        return record ? record->id : QString();
    };
    return {object ? object->id : QString(), component(ClassId::Transform), isSystem(owner) ? own.id : QString(),
            component(ClassId::Renderer)};
}

class Writer
{
public:
    explicit Writer(const Format::Order &order)
        : m_order(order), m_owners(ownersIn(order.model)), m_package(*order.model.classOf(order.model.root()).package)
    {
    }

    Result<Format::Export> write()
    {
        if (m_order.original) {
            load(*m_order.original);
            match();
            noteMaterials();
            Patch removals(*m_prefab);
            removeSystems(removals);
            const bool isRemoved = !removals.isEmpty();
            if (isRemoved)
                m_prefab.emplace(removals.applied());
            if (addObjects(topOfPrefab()) || isRemoved)
                m_present = readEffect(*m_prefab, m_package);
        } else {
            addObjects({});
            m_present = readEffect(*m_prefab, m_package);
            warn(Tr::tr("material and texture live outside a prefab, so they were not carried; its systems have "
                        "Unity's default particle material"));
        }
        for (int pass = 0; pass < MostPasses; ++pass) {
            const Patch lists = patchOf(&Patch::resizeLists);
            if (lists.isEmpty())
                break;
            load(lists.applied());
        }
        const Patch values = patchOf(&Patch::setValues);
        if (QStringList paths = values.misplaced(); !paths.isEmpty()) {
            paths.removeDuplicates();
            warn(Tr::tr("this prefab is too old to hold some changes, which were left out: %1")
                     .arg(paths.mid(0, 6).join(", ")));
        }
        return {Format::Export{values.applied().bytes}, m_remarks};
    }

private:
    void warn(const QString &message) { m_remarks.push_back({Severity::Warning, message, m_order.destination}); }

    void load(const SourceFile &file)
    {
        m_prefab.emplace(file);
        m_present = readEffect(*m_prefab, m_package);
    }

    /// The file's counterpart of a group or a system of the model. Null if it has none.
    Object presentOf(const Object &owner) const
    {
        const auto ids = m_ids.find(owner.id());
        for (const Object &other : ids == m_ids.end() ? std::vector<Object>() : ownersIn(m_present)) {
            if (sourceOf(other) == (isSystem(owner) ? ids->second.system : ids->second.transform))
                return other;
        }
        return {};
    }

    /// Whether the file has that object, or a link to it, which may be broken.
    bool mentions(const QString &id) const
    {
        return m_prefab->find(id) || std::ranges::any_of(m_present.allContents(), [&](ObjectId other) {
                   return sourceOf({m_present, other}) == id;
               });
    }

    bool wasImported(const Object &present) const
    {
        return toQString(Object::rootOf(m_order.model).text("sources")).split(' ').contains(sourceOf(present));
    }

    /// By file id; else by name, as for what an earlier save has added; else, for a model from elsewhere, in order.
    void match()
    {
        m_unmatched = ownersIn(m_present);
        const auto pairUp = [&](const std::function<bool(const Object &, const Object &)> &fit) {
            for (const Object &owner : m_owners) {
                const auto found = std::ranges::find_if(m_unmatched, [&](const Object &other) {
                    return isSystem(other) == isSystem(owner) && fit(owner, other);
                });
                if (m_ids.contains(owner.id()) || found == m_unmatched.end())
                    continue;
                m_ids[owner.id()] = idsOf(*m_prefab, *found);
                m_unmatched.erase(found);
            }
        };
        pairUp([](const Object &owner, const Object &other) { return sourceOf(owner) == sourceOf(other); });
        m_isFromHere = !m_ids.empty();
        pairUp([&](const Object &owner, const Object &other) {
            return owner.text("name") == other.text("name") && !wasImported(other);
        });
        pairUp([&](const Object &owner, const Object &other) {
            return (!m_isFromHere && isSystem(owner)) || (owner.text("name").empty() && !wasImported(other));
        });
    }

    void noteMaterials()
    {
        Model dressed = m_present;
        std::ignore = addMaterials(*m_prefab, dressed);
        const auto materialOf = [](const Object &system) {
            const Look look = Look::read(system);
            return std::tuple(look.sprite, look.blend, QFileInfo(look.texture).fileName(), look.tint,
                              system.object("trails").get("blend").toInteger());
        };
        QStringList names;
        for (const Object &system : systemsOf(m_order.model)) {
            if (const Object present = presentOf(system);
                !present || materialOf(system) != materialOf({dressed, present.id()}))
                names << '\'' + toQString(system.text("name")) + '\'';
        }
        if (!names.isEmpty())
            warn(Tr::tr("material and texture live outside a prefab, so the sprite, blend, texture and tint of %1 were "
                        "not carried; set them in Unity")
                     .arg(names.join(", ")));
    }

    /// Their GameObjects stay, since scripts may need them.
    void removeSystems(Patch &patch)
    {
        for (const Object &present : m_unmatched) {
            if (!isSystem(present))
                continue;
            const Ids ids = idsOf(*m_prefab, present);
            if (!wasImported(present) || ids.transform.isEmpty()) {
                warn(Tr::tr("the system '%1' is not in the model, and stays as the prefab has it")
                         .arg(toQString(present.text("name"))));
                continue;
            }
            const Entry &components = m_prefab->find(ids.object)->body["m_Component"];
            for (std::size_t index = 0; index < components.items.size(); ++index) {
                const QString id =
                    components.items[index].items.empty() ? QString() : components.items[index].items.front().fileId();
                if (!id.isEmpty() && (id == ids.system || id == ids.renderer)) {
                    patch.removeItem(components, index);
                    patch.remove(*m_prefab->find(id));
                }
            }
        }
    }

    Ids newIds(bool withSystem)
    {
        const auto next = [&] {
            QString id;
            while (id.isEmpty() || (m_prefab && m_prefab->find(id)))
                id = QString::number(m_random.next() >> 2U | std::uint64_t(1) << 60U);
            return id;
        };
        return {next(), next(), withSystem ? next() : QString(), withSystem ? next() : QString()};
    }

    /// Null at the top, and where parents form a ring.
    static Object parentOf(const Object &owner)
    {
        constexpr int Deepest = 60;
        const Object parent = owner.object("transform").object("parent");
        Object above = parent;
        for (int depth = 0; above && depth < Deepest; ++depth)
            above = above.object("parent");
        return above ? Object() : parent.container();
    }

    /// The text of the objects that have no place yet. It notes each among the children of its parent, or of `top`.
    QString newObjects(const QString &top, std::map<QString, QStringList> &children)
    {
        std::vector<Object> added;
        for (const Object &owner : m_owners) {
            const bool isNeeded = isSystem(owner) || std::ranges::any_of(systemsOf(m_order.model), [&](Object system) {
                                      const bool isNew = !m_ids.contains(system.id());
                                      while (system && system != owner)
                                          system = parentOf(system);
                                      return isNew && system;
                                  });
            if (!m_ids.contains(owner.id()) && isNeeded)
                added.push_back(owner);
        }
        for (const Object &owner : added)
            m_added.insert((m_ids[owner.id()] = newIds(isSystem(owner))).transform);
        QString text;
        for (const Object &owner : added) {
            const auto above = m_ids.find(parentOf(owner).id());
            const QString parent =
                above == m_ids.end() || above->second.transform.isEmpty() ? top : above->second.transform;
            const Record *known = m_prefab ? m_prefab->find(parent) : nullptr;
            text +=
                blankObject(m_ids[owner.id()], parent,
                            int(children[parent].size()) + (known ? int(known->body["m_Children"].items.size()) : 0));
            children[parent] << "- {fileID: " + m_ids[owner.id()].transform + '}';
        }
        return text;
    }

    QString topOfPrefab() const
    {
        const auto top = std::ranges::find_if(m_prefab->records(), [](const Record &record) {
            return record.body["m_Father"] && record.body["m_Father"].fileId().isEmpty();
        });
        return top == m_prefab->records().end() ? QString() : top->id;
    }

    /// Starts a new prefab if there is none. Returns whether it added any.
    bool addObjects(QString top)
    {
        QString text;
        // A prefab has one object at its top.
        if (!m_prefab && std::ranges::count_if(m_owners, [](const Object &owner) { return !parentOf(owner); }) != 1) {
            const Ids ids = newIds(false);
            top = ids.transform;
            text = blankObject(ids, {}, 0);
            if (const Fields named = gameObjectFields(Object::rootOf(m_order.model)); named.values.contains("m_Name"))
                text.replace("m_Name: Effect", "m_Name: " + named.values.at("m_Name"));
        }
        std::map<QString, QStringList> children;
        text += newObjects(top, children);
        if (text.isEmpty())
            return false;
        if (m_prefab) {
            Patch records(*m_prefab);
            records.addRecords(text);
            m_prefab.emplace(records.applied());
        } else {
            m_prefab.emplace(SourceFile{m_order.destination, (blankHeader() + text).toUtf8()});
        }
        Patch links(*m_prefab);
        for (const auto &[parent, items] : children) {
            if (const Record *record = m_prefab->find(parent))
                links.addItems(record->body["m_Children"], items);
        }
        m_prefab.emplace(links.applied());
        return true;
    }

    Patch patchOf(void (Patch::*step)(const Record &, const Fields &, const Fields &)) const
    {
        Patch patch(*m_prefab);
        const auto idIn = [](const Object &entry) {
            return sourceOf(entry.object("system") ? entry.object("system") : entry);
        };
        const auto idToBe = [&](const Object &entry) {
            const auto found = m_ids.find(entry.object("system").id());
            return found != m_ids.end()        ? found->second.system
                   : mentions(sourceOf(entry)) ? sourceOf(entry)
                                               : QString();
        };
        for (const Object &owner : m_owners) {
            const Object present = presentOf(owner);
            if (!present)
                continue;
            const Ids &ids = m_ids.at(owner.id());
            const auto apply = [&](const QString &id, const Fields &before, const Fields &after) {
                if (const Record *record = m_prefab->find(id); record && !record->isStub)
                    (patch.*step)(*record, before, after);
            };
            apply(ids.object, gameObjectFields(present), gameObjectFields(owner));
            // A lone system says nothing of where it is, so one in the user's prefab stays there.
            if (owner.object("transform") || m_added.contains(ids.transform))
                apply(ids.transform, transformFields(present), transformFields(owner));
            if (!isSystem(owner))
                continue;
            const Entry &emission = m_prefab->find(ids.system)->body["EmissionModule"];
            const bool hasOldBursts = emission["m_Bursts/0/minCount"] || emission["cnt0"];
            apply(ids.system, systemFields(present, idIn, hasOldBursts), systemFields(owner, idToBe, hasOldBursts));
            apply(ids.renderer, rendererFields(present), rendererFields(owner));
        }
        return patch;
    }

    const Format::Order &m_order;
    std::vector<Object> m_owners;
    const Package &m_package;
    std::optional<Prefab> m_prefab;
    Model m_present;
    std::map<ObjectId, Ids> m_ids;
    std::vector<Object> m_unmatched; ///< Of the original.
    std::set<QString> m_added;       ///< Transforms.
    bool m_isFromHere = false;
    Random m_random{0};
    Diagnostics m_remarks;
};

class UnityFormat : public Format
{
public:
    Result<Import> read(const SourceFile &file, const FormatOptions &, const Package &package) const override
    {
        try {
            const Prefab prefab(file);
            Model model = readEffect(prefab, package);
            Diagnostics remarks = addMaterials(prefab, model);
            append(remarks, whatIsNotShown(prefab, model));
            return {Import{std::move(model)}, remarks};
        } catch (const Refusal &refusal) {
            return refusal.cause;
        }
    }

    Result<Export> write(const Order &order) const override
    {
        if (systemsOf(order.model).empty() || !isSystem(systemsOf(order.model).front()))
            return failure(Tr::tr("nothing was saved, because the model has no particle system"), order.destination);
        try {
            return Writer(order).write();
        } catch (const Refusal &refusal) {
            return refusal.cause;
        } catch (const std::invalid_argument &refusal) {
            return failure(QString::fromUtf8(refusal.what()), order.destination);
        }
    }
};

} // namespace

} // namespace unity

const Format &unityFormat()
{
    static const unity::UnityFormat format;
    return format;
}

} // namespace modelgrove::particles
