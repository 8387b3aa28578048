#include "locking.h"

#include "style/icons.h"

#include <modelgrove/sdk/controls.h>

#include <QMenu>

#include <unordered_set>

namespace modelgrove::workbench {

namespace {

bool namesPartOf(const std::set<Part> &parts, Identity identity)
{
    const auto first = parts.lower_bound({identity});
    return first != parts.end() && first->object == identity;
}

/// Whether the parts take in the object by way of one that contains it.
bool coversFromAbove(const std::set<Part> &parts, const Model &model, ObjectId id)
{
    for (; !parts.empty() && model.container(id) != ObjectId::None; id = model.container(id)) {
        const Identity owner = model.identity(model.container(id));
        if (parts.contains({owner, {}, true}) || parts.contains({owner, model.containingFeature(id)->name, true}))
            return true;
    }
    return false;
}

QAction *addEdit(QMenu &menu, SpaceEditor &editor, const char *picture, const QString &text,
                 const std::function<void(Settings &)> &edit)
{
    QAction *action = menu.addAction(icon(picture), text);
    QObject::connect(action, &QAction::triggered, &editor, [&editor, edit] { editor.change(edit); });
    return action;
}

void addToggle(QMenu &menu, SpaceEditor &editor, const QString &text, const Part &part)
{
    QAction *action = addEdit(menu, editor, "", text, [part](Settings &settings) {
        if (settings.locks.locked.erase(part) == 0)
            settings.locks.locked.insert(part);
    });
    action->setCheckable(true);
    action->setChecked(editor.settings().locks.locked.contains(part));
}

void addVaryOnly(QMenu &menu, SpaceEditor &editor, const QString &text, const Part &part)
{
    addEdit(menu, editor, "vary-only", text, [part](Settings &settings) {
        settings.locks.only = {part};
        settings.locks.locked.erase(part);
    })->setEnabled(editor.settings().locks.only != std::set{part});
}

/// The most specific of those that the search space lists for this feature of the class.
const FeatureSpace *entryFor(const std::vector<FeatureSpace> &entries, const Class &type, const Feature &feature)
{
    const FeatureSpace *best = nullptr;
    for (const FeatureSpace &entry : entries) {
        if (entry.feature == &feature && type.isA(*entry.type) && (!best || entry.type->isA(*best->type)))
            best = &entry;
    }
    return best;
}

} // namespace

LockMark lockMarkOf(const Model &model, ObjectId id, const Settings &settings)
{
    const Locks &locks = settings.locks;
    const Identity identity = model.identity(id);
    if (locks.locked.contains({identity, {}, true}))
        return {"lock-all", Tr::tr("Locked, with all that is in it")};
    if (coversFromAbove(locks.locked, model, id))
        return {"lock", Tr::tr("Locked, because it lies in a locked element")};
    if (locks.locked.contains({identity}))
        return {"lock", Tr::tr("Locked; what is in it may vary")};
    if (namesPartOf(locks.only, identity))
        return {"vary-only", Tr::tr("Nothing varies but this")};
    if (!locks.only.empty() && !coversFromAbove(locks.only, model, id))
        return {"lock", Tr::tr("Locked, because only another element varies")};
    const auto limit = settings.limits.lower_bound({identity, {}, -1});
    if (namesPartOf(locks.locked, identity) || (limit != settings.limits.end() && limit->first.object == identity))
        return {"lock-part", Tr::tr("Some of its features are locked or clamped")};
    return {};
}

void unlockWithin(Settings &settings, const Model &model, ObjectId id)
{
    std::unordered_set<Identity> within;
    for (const ObjectId inner : model.allContents(id))
        within.insert(model.identity(inner));
    std::erase_if(settings.locks.locked, [&](const Part &part) { return within.contains(part.object); });
    std::erase_if(settings.limits, [&](const auto &limit) { return within.contains(limit.first.object); });
}

void setLockedEverywhere(SpaceEditor &editor, const QString &id, bool locked)
{
    editor.changeProfile([&](Profile &profile) {
        profile.vary[id].locked = locked;
        if (!locked && !profile.only.isEmpty() && !profile.only.contains(id))
            profile.only << id;
    });
}

void addLockActions(QMenu &menu, SpaceEditor &editor, const IndividualPointer &shown, ObjectId id)
{
    const Model &model = shown->model;
    const Identity identity = model.identity(id);
    const Settings &now = editor.settings();
    const auto addLock = [&](const char *picture, const QString &text, const Part &part) {
        addEdit(menu, editor, picture, text, [part](Settings &settings) {
            settings.locks.locked.insert(part);
        })->setEnabled(!now.locks.locked.contains(part));
    };
    addLock("lock", Tr::tr("&Lock"), {identity});
    addLock("lock-all", Tr::tr("Lock with &Contents"), {identity, {}, true});

    QMenu *features = menu.addMenu(icon("lock-part"), Tr::tr("Lock a &Feature"));
    const std::vector<FeatureSpace> entries = editor.space().features();
    for (const Feature *feature : model.classOf(id).features) {
        const FeatureSpace *entry = entryFor(entries, model.classOf(id), *feature);
        if (entry && entry->kind != FeatureSpace::Kind::Name && !entry->locked)
            addToggle(*features, editor, withoutMnemonics(labelOf(*feature)), {identity, feature->name});
    }
    features->setEnabled(!features->isEmpty());

    Settings unlocked = now;
    unlockWithin(unlocked, model, id);
    addEdit(menu, editor, "unlock", Tr::tr("&Unlock"), [shown, id](Settings &settings) {
        unlockWithin(settings, shown->model, id);
    })->setEnabled(unlocked != now);
    menu.addSeparator();
    addVaryOnly(menu, editor, Tr::tr("Vary &Only This"), {identity, {}, true});
    if (!now.locks.only.empty())
        addEdit(menu, editor, "", Tr::tr("Vary the &Rest Too"), [](Settings &settings) { settings.locks.only = {}; });
}

void addLockActions(QMenu &menu, SpaceEditor &editor, const Object &object, const Feature &feature)
{
    const Part part{object.model().identity(object.id()), feature.name};
    addToggle(menu, editor, Tr::tr("Lock &Here"), part);
    addVaryOnly(menu, editor, Tr::tr("Vary &Only This"), part);
    if (!editor.settings().locks.only.empty())
        addEdit(menu, editor, "", Tr::tr("Vary the &Rest Too"), [](Settings &settings) { settings.locks.only = {}; });
    const std::vector<FeatureSpace> entries = editor.space().features();
    if (const FeatureSpace *entry = entryFor(entries, object.type(), feature)) {
        menu.addSeparator();
        addLockActions(menu, editor, *entry);
    }
}

void addLockActions(QMenu &menu, SpaceEditor &editor, const FeatureSpace &entry)
{
    const QString id = entry.id();
    const QString name = withoutMnemonics(id);
    QAction *lock = menu.addAction(icon(entry.locked ? "unlock" : "lock"),
                                   (entry.locked ? Tr::tr("Unlock Every %1") : Tr::tr("Lock Every %1")).arg(name));
    QObject::connect(lock, &QAction::triggered, &editor,
                     [&editor, id, locked = entry.locked] { setLockedEverywhere(editor, id, !locked); });
    addEdit(menu, editor, "vary-only", Tr::tr("Vary Only %1").arg(name), [id](Settings &settings) {
        settings.profile.only = QStringList(id);
        settings.profile.vary[id].locked = false;
    })->setEnabled(editor.profile().only != QStringList(id));
    if (!editor.profile().only.isEmpty()) {
        addEdit(menu, editor, "", Tr::tr("Vary the Other Features Too"),
                [](Settings &settings) { settings.profile.only.clear(); });
    }
}

} // namespace modelgrove::workbench
