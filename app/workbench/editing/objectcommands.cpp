#include "objectcommands.h"

#include "clipboard.h"
#include "placement.h"
#include "style/badges.h"
#include "tree/rowtext.h"

#include <modelgrove/metamodel/metamodel.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/search/captions.h>

#include <QMenu>

namespace modelgrove::workbench {

namespace {

constexpr std::size_t LongestMenu = 24;

void sayIfEmpty(QMenu &menu, const QString &text)
{
    if (menu.isEmpty())
        menu.addAction(text)->setEnabled(false);
}

} // namespace

Object ObjectCommands::current() const
{
    return {m_document.model(), m_document.selection().empty() ? ObjectId::None : m_document.selection().back()};
}

void ObjectCommands::updateCommands() const
{
    const Commands &commands = m_workbench.commands();
    const std::vector<ObjectId> &selected = m_document.selection();
    const Model &model = m_document.model();
    // A file needs a root.
    const bool leavesARoot =
        std::ranges::count_if(selected, [&](ObjectId id) { return model.isRoot(id); }) < std::ssize(model.roots());
    for (QAction *command :
         {commands.copy, commands.findUsages, commands.newChild->menuAction(), commands.goToTarget->menuAction()})
        command->setEnabled(!selected.empty());
    for (QAction *command : {commands.cut, commands.remove})
        command->setEnabled(!selected.empty() && leavesARoot);
    commands.paste->setEnabled(!selected.empty() || model.roots().empty());
    commands.newSibling->menuAction()->setEnabled(bool(current().container()));
    commands.rename->setEnabled(selected.size() == 1 && nameFeatureOf(current()));
    commands.moveUp->setEnabled(selected.size() == 1 && canShift(model, selected.front(), true));
    commands.moveDown->setEnabled(selected.size() == 1 && canShift(model, selected.front(), false));
}

bool ObjectCommands::perform(const QAction *command, bool inDiagram)
{
    const Commands &commands = m_workbench.commands();
    if (command == commands.copy || command == commands.cut)
        copyToClipboard(m_document, m_document.selection(), command == commands.cut);
    if (command == commands.cut || command == commands.remove) {
        remove(command == commands.cut ? tr("Cut") : tr("Delete"),
               inDiagram && command == commands.remove ? selectionWithItsEdges() : m_document.selection());
    } else if (command == commands.paste) {
        if (const std::vector<ObjectId> copies = pasteAt(m_document, current().id()); !copies.empty())
            m_document.select(copies);
    } else if (command == commands.moveUp || command == commands.moveDown) {
        m_document.edit(tr("Move"), [&](Editor &editor) { shift(editor, current().id(), command == commands.moveUp); });
    } else {
        return command == commands.copy;
    }
    return true;
}

std::vector<ObjectId> ObjectCommands::selectionWithItsEdges() const
{
    const Model &model = m_document.model();
    std::vector<ObjectId> objects;
    for (const ObjectId top :
         isEcore(Object::rootOf(model), "EPackage") ? m_document.selection() : std::vector<ObjectId>()) {
        for (const ObjectId id : model.allContents(top)) {
            for (const Usage &usage : m_document.usages(id)) {
                if (usage.feature->name == "eType" && isEcore(Object(model, usage.source), "EReference"))
                    objects.push_back(usage.source);
            }
        }
    }
    objects.insert(objects.end(), m_document.selection().begin(), m_document.selection().end());
    return objects;
}

void ObjectCommands::remove(const QString &action, const std::vector<ObjectId> &objects)
{
    const Model &model = m_document.model();
    const std::vector<ObjectId> doomed = topmostOf(model, objects);
    const ObjectId parent = model.container(doomed.back());
    const Feature *holder = model.containingFeature(doomed.back());
    const std::size_t position = positionOf(model, doomed.back());
    if (!m_document.edit(action, [&](Editor &editor) { deleteObjects(editor, doomed); }))
        return;
    const auto siblings =
        holder && holder->storage == Feature::Storage::List ? model.list(parent, *holder) : std::span<const Value>();
    const ObjectId neighbour =
        siblings.empty() ? ObjectId::None : siblings[std::min(position, siblings.size() - 1)].toObject();
    m_document.select({neighbour == ObjectId::None ? parent : neighbour});
}

void ObjectCommands::fill(QMenu &menu)
{
    const Commands &commands = m_workbench.commands();
    qDeleteAll(menu.findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    menu.clear();
    if (&menu == commands.goToTarget)
        offerTargets(menu);
    else if (&menu == commands.newChild)
        offerChildren(menu, current(), ObjectId::None);
    else
        offerChildren(menu, current().container(), current().id());
}

void ObjectCommands::offerChildren(QMenu &menu, const Object &parent, ObjectId previous)
{
    const std::vector<ChildKind> kinds = parent ? legalChildrenOf(parent) : std::vector<ChildKind>();
    std::map<const Feature *, QMenu *> groups;
    for (const ChildKind &kind : kinds) {
        const QString feature = withoutMnemonics(toQString(kind.feature->name));
        const QString type = withoutMnemonics(toQString(kind.type->name));
        QMenu *&group = groups[kind.feature];
        if (!group)
            group = kinds.size() > LongestMenu && std::ranges::count(kinds, kind.feature, &ChildKind::feature) > 2
                        ? menu.addMenu(feature)
                        : &menu;
        QAction *action = group->addAction(badgeFor(*kind.type), group == &menu ? type + '\t' + feature : type);
        action->setToolTip(plainTip(helpOn(*kind.type)));
        QObject::connect(action, &QAction::triggered, &m_document, [this, kind, container = parent.id(), previous] {
            const Model &model = m_document.model();
            const bool follows = previous != ObjectId::None && model.containingFeature(previous) == kind.feature;
            ObjectId child = ObjectId::None;
            if (m_document.edit(tr("New %1").arg(toQString(kind.type->name)), [&](Editor &editor) {
                    child = createChild(editor, container, kind, follows ? positionOf(model, previous) + 1 : AtEnd);
                    lineUp(editor, child, {container, previous});
                }))
                m_document.select({child});
        });
    }
    sayIfEmpty(menu, tr("Nothing can be added here"));
}

void ObjectCommands::offerTargets(QMenu &menu)
{
    const Object source = current();
    for (const Feature *feature : source ? source.type().features : std::vector<const Feature *>()) {
        if (!feature->isReference() || feature->storage == Feature::Storage::Container)
            continue;
        const std::vector<Value> links = source.model().values(source.id(), *feature);
        for (const Value link : std::span(links).first(std::min(links.size(), LongestMenu))) {
            const Object target =
                feature->containment && link.isObject() ? Object() : m_document.links().resolve(source.model(), link);
            if (!target)
                continue;
            const QString text = rowTextOf(target, m_document.links()).title + '\t' + toQString(feature->name);
            QObject::connect(menu.addAction(badgeFor(target.type()), withoutMnemonics(text)), &QAction::triggered,
                             &m_document, [this, target] { m_workbench.goTo(m_document, target); });
        }
    }
    sayIfEmpty(menu, tr("It links to nothing"));
}

} // namespace modelgrove::workbench
