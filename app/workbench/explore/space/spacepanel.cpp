#include "spacepanel.h"

#include "featuretree.h"
#include "goalspage.h"
#include "rangewriting.h"
#include "rulespage.h"
#include "spacetree.h"
#include "style/icons.h"
#include "style/theme.h"
#include "window/consent.h"

#include <modelgrove/sdk/controls.h>

#include <QActionGroup>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace modelgrove::workbench {

SpacePanel::SpacePanel(ExploreState &state, const Document &document, Workbench &workbench)
    : m_workbench(workbench),
      m_models(document.models()),
      m_editor(new SpaceEditor(state, this)),
      m_file(new ProfileFile(*m_editor, document, workbench.notices(), this)),
      m_values(new SpaceTree(*m_editor)),
      m_goals(new GoalsPage(*m_editor, m_models, workbench.notices())),
      m_fileName(plainLabel({}, "muted")),
      m_previewCommand(m_editor->profile().preview.command)
{
    auto *bar = new QToolBar;
    bar->setProperty("role", "switch");
    auto *choices = new QActionGroup(this);
    auto *pages = new QStackedWidget;
    const auto addPage = [&](const QString &title, const QString &tip, QWidget *page) {
        QAction *action = choices->addAction(bar->addAction(title));
        action->setCheckable(true);
        action->setToolTip(tip);
        pages->addWidget(page);
        connect(action, &QAction::triggered, pages, [=] { pages->setCurrentWidget(page); });
        return action;
    };
    QAction *values = addPage(tr("Values"), tr("Clamp or lock single values of the selected variant"), m_values);
    QAction *features =
        addPage(tr("Features"), tr("How far each feature varies, wherever it occurs"), new FeatureTree(*m_editor));
    addPage(tr("Rules"), tr("Structure, size, constraints and habits"), new RulesPage(*m_editor, m_models));
    m_showGoals = addPage(tr("Goals"), tr("Objectives and dimensions"), m_goals);
    // Where only the domain varies the model, the features' ranges have no effect.
    const auto featuresVary = [this, &controller = state.controller()] {
        return m_editor->space().variesStructure() || !controller.genesOf(controller.seed()->model).genes().empty();
    };
    features->setVisible(featuresVary());
    connect(m_editor, &SpaceEditor::changed, features,
            [=] { features->setVisible(features->isVisible() || featuresVary()); });
    (m_editor->space().variesStructure() ? features : features->isVisible() ? values : m_showGoals)->trigger();

    auto *top = new QHBoxLayout;
    top->setContentsMargins(8, 6, 8, 6);
    top->addWidget(bar);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(pages, 1);
    column->addWidget(makeFooter());

    connect(m_values, &SpaceTree::refused, this,
            [this](const QString &reason) { m_workbench.notices().tell(Severity::Warning, reason); });
    connect(m_file, &ProfileFile::changed, this, &SpacePanel::showFile);
    connect(m_editor, &SpaceEditor::changed, this, [this] {
        if (const Command &now = m_editor->profile().preview.command; std::exchange(m_previewCommand, now) != now)
            m_goals->askForConsent();
    });
    showFile();
    state.setConsent(isAllowed);
    // After whatever else opening the view has to tell, since one notice replaces another.
    QTimer::singleShot(0, m_goals, &GoalsPage::askForConsent);
}

void SpacePanel::showGoals()
{
    m_showGoals->trigger();
}

QWidget *SpacePanel::makeFooter()
{
    const Commands &commands = m_workbench.commands();
    m_fileName->setObjectName("profileName");
    m_fileName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *more = new QToolButton;
    more->setIcon(icon("more"));
    more->setIconSize({18, 18});
    more->setToolTip(tr("More for the search space"));
    more->setAccessibleName(more->toolTip());
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->setToolTipsVisible(true);
    more->menu()->addActions({commands.clearLimits, commands.reloadProfile, commands.writeRanges});

    auto *footer = new QWidget;
    auto *row = new QHBoxLayout(footer);
    row->setContentsMargins(12, 6, 8, 6);
    row->addWidget(m_fileName, 1);
    row->addWidget(buttonFor(commands.saveProfile));
    row->addWidget(more);
    return footer;
}

void SpacePanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    m_file->lookAtDisk();
}

void SpacePanel::showFile()
{
    const QFileInfo file(m_file->path());
    const QString name = file.fileName().isEmpty() ? tr("Profile") : plainLine(file.fileName());
    m_fileName->setText(m_file->isUnsaved() ? tr("• Unsaved: %1").arg(name)
                        : file.exists()     ? name
                                            : tr("No profile yet"));
    m_fileName->setToolTip(plainTip(QDir::toNativeSeparators(file.filePath())));
}

bool SpacePanel::perform(const QAction *command)
{
    const Commands &commands = m_workbench.commands();
    if (command == commands.saveProfile)
        m_file->save();
    else if (command == commands.reloadProfile)
        m_file->reload();
    else if (command == commands.writeRanges)
        writeRangesIntoMetamodels(*m_editor, *m_models, m_workbench, *window());
    else
        return false;
    return true;
}

} // namespace modelgrove::workbench
