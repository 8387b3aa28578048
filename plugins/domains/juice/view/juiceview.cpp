#include "juiceview.h"

#include "commands.h"
#include "effecttree.h"
#include "files/squeezer.h"
#include "game.h"
#include "panels.h"

#include <modelgrove/metamodel/editing.h>
#include <modelgrove/render/playback.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/sdk/parametercontrols.h>
#include <modelgrove/sdk/splitters.h>

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

namespace modelgrove::juice {

namespace {

/// Its entries are made each time that it opens.
QMenu *makeMenu(QWidget *parent, const std::function<void(QMenu &)> &fill)
{
    auto *menu = new QMenu(parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
        fill(*menu);
    });
    return menu;
}

QWidget *makeOptionControl(const ParameterInfo &option, render::Playback &playback)
{
    const ParameterControl control = controlFor(option, [&playback, id = option.id](const QVariant &value) {
        QVariantMap options = playback.options();
        options[id] = value;
        playback.setOptions(options);
        playback.seek(0);
    });
    const auto refresh = [&playback, option, control] {
        const QSignalBlocker quiet(control.widget);
        control.show(playback.options().value(option.id, option.defaultValue));
    };
    QObject::connect(&playback, &render::Playback::optionsChanged, control.widget, refresh);
    refresh();
    if (auto *box = qobject_cast<QCheckBox *>(control.widget))
        box->setText(option.name);
    return control.widget;
}

} // namespace

JuiceView::JuiceView(const ViewContext &context)
    : m_context(context), m_document(context.document), m_menu(makeMenu(this, [this](QMenu &menu) {
          addNewParts(menu, m_document);
          menu.addSeparator();
          addEffectCommands(menu, m_document);
      }))
{
    m_menu->setTitle(Tr::tr("Effe&cts"));
    auto *splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->addWidget(makeTreeSide());
    splitter->addWidget(makeScene());
    splitter->addWidget(context.makeForm());
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({350, 700, 330});
    rememberSizes(*splitter, "juice");
    auto *all = new QHBoxLayout(this);
    all->setContentsMargins({});
    all->addWidget(splitter);
    connect(&m_document, &Document::selectionChanged, this, &DomainView::commandsChanged);
    connect(&m_document, &Document::modelChanged, this, &DomainView::commandsChanged);
}

QWidget *JuiceView::makeTreeSide()
{
    const auto replaying = [this](void (*command)(Document &, bool)) {
        return [this, command] {
            command(m_document, true);
            m_context.playback->seek(0);
        };
    };
    QToolButton *add = makeButton("addPart", Tr::tr("Add"), Tr::tr("Add an effect or a trigger"), {});
    add->setIcon(m_context.icon("add", {}));
    add->setMenu(makeMenu(add, [this](QMenu &menu) { addNewParts(menu, m_document); }));
    add->setPopupMode(QToolButton::InstantPopup);
    QToolButton *mutate = makeButton(
        "mutate", Tr::tr("Mutate"), Tr::tr("Change the selection and all below it a little"), replaying(mutateCurrent));
    mutate->setIcon(m_context.icon("evolve", {}));
    QToolButton *regenerate =
        makeButton("regenerate", Tr::tr("Regenerate"), Tr::tr("Draw the selection and all below it afresh"),
                   replaying(regenerateCurrent));
    regenerate->setIcon(m_context.icon("reroll", {}));
    auto *buttons = new QHBoxLayout;
    buttons->setContentsMargins(8, 8, 8, 8);
    buttons->setSpacing(6);
    for (QToolButton *button : {add, mutate, regenerate})
        buttons->addWidget(shrinkable(button));
    buttons->addStretch();

    auto *tree = new EffectTree(m_context);
    setFocusProxy(tree);
    auto *tabs = new QTabWidget;
    tabs->setObjectName("juicePanels");
    tabs->addTab(makeGeneratorPanel(m_context), Tr::tr("Generator"));
    tabs->addTab(makeLibraryPanel(m_context), Tr::tr("Library"));
    auto *side = new QWidget;
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(buttons);
    column->addWidget(tree, 1);
    column->addWidget(tabs);
    return side;
}

QWidget *JuiceView::makeScene()
{
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(10, 8, 8, 8);
    bar->setSpacing(10);
    for (const ParameterInfo &option : previewParameters()) {
        if (option.type == ParameterInfo::Type::Choice)
            bar->addWidget(new QLabel(option.name));
        if (option.type != ParameterInfo::Type::Integer)
            bar->addWidget(makeOptionControl(option, *m_context.playback));
    }
    bar->addStretch();
    QToolButton *play = makeButton("playByHand", Tr::tr("Play Breakout"),
                                   Tr::tr("Try the effects in a game that you play yourself"), {});
    play->setIcon(m_context.icon("play", {}));
    play->setCheckable(true);
    bar->addWidget(shrinkable(play));
    connect(play, &QToolButton::toggled, this, [this](bool playing) {
        setPlayingByHand(playing);
        m_stages->currentWidget()->setFocus();
    });
    const auto follow = [this, play] { setPlayingByHand(play->isChecked()); };
    connect(&m_document, &Document::modelChanged, this, follow);
    connect(m_context.playback, &render::Playback::optionsChanged, this, follow);

    m_stages = new QStackedWidget;
    m_stages->addWidget(m_context.makePreview());
    auto *centre = new QWidget;
    auto *column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_stages, 1);
    return centre;
}

void JuiceView::setPlayingByHand(bool playing)
{
    if (playing && !m_game) {
        m_game = new Game;
        m_stages->addWidget(m_game);
    }
    if (playing)
        m_game->start(Staging::of(m_document.model(), m_context.playback->options()));
    m_stages->setCurrentIndex(playing ? 1 : 0);
}

bool JuiceView::canPerform(Command command) const
{
    const std::vector<ObjectId> &selection = m_document.selection();
    const bool isRemovable = !selection.empty() && std::ranges::count(selection, m_document.model().root()) == 0;
    const bool hasEffects = !selectedEffectsOf(m_document).empty();
    if (command == Command::Paste)
        return bool(currentGroupOf(m_document));
    return (command == Command::Copy && hasEffects) || (command == Command::Cut && hasEffects) ||
           (command == Command::Delete && isRemovable);
}

/// The clipboard holds a recipe of Squeezer's, so effects can be pasted into a file or a message too.
void JuiceView::perform(Command command)
{
    if (!canPerform(command))
        return;
    if (command == Command::Paste)
        return paste();
    if (command != Command::Delete)
        QApplication::clipboard()->setText(QString::fromUtf8(recipeOfSelection(m_document, {})));
    if (command == Command::Copy)
        return;
    std::vector<ObjectId> going = m_document.selection();
    if (command == Command::Cut) {
        going.clear();
        std::ranges::transform(selectedEffectsOf(m_document), std::back_inserter(going), &Object::id);
    }
    const ObjectId owner = m_document.model().container(going.front());
    m_document.edit(command == Command::Cut ? Tr::tr("Cut") : Tr::tr("Delete"),
                    [&](Editor &editor) { deleteObjects(editor, going); });
    m_document.select({owner});
}

void JuiceView::paste()
{
    const Result<Model> copied =
        readSqueezer({{}, QApplication::clipboard()->text().toUtf8()}, *currentOf(m_document).type().package);
    if (copied)
        insertEffects(m_document, *copied, Tr::tr("Paste"));
    else
        m_context.tell(
            {Severity::Note,
             Tr::tr("The clipboard holds no effects that were copied in this view or from a Squeezer file.")});
}

} // namespace modelgrove::juice
