#include "huntpage.h"

#include "experiment/pieces.h"
#include "files/documentfile.h"
#include "replaypane.h"
#include "style/icons.h"
#include "window/consent.h"

#include <modelgrove/metamodel/paths.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/sdk/hunting.h>
#include <modelgrove/sdk/splitters.h>

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

namespace modelgrove::workbench {

using namespace hunting;

namespace {

constexpr int TickMilliseconds = 200;
constexpr int ListsWidth = 500;

QTreeWidget *addList(QVBoxLayout &column, const char *name, const QString &title, const QString &hint,
                     const QStringList &columns, int stretch)
{
    auto *list = new QTreeWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setHeaderLabels(columns);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto *row = new QHBoxLayout;
    row->addWidget(plainLabel(title, "heading"));
    row->addWidget(plainLabel(hint, "muted"), 1, Qt::AlignRight);
    column.addLayout(row);
    column.addWidget(list, stretch);
    return list;
}

QString fragmentOf(const Object &object)
{
    return toQString(FragmentWriter(object.model()).fragment(object.id()));
}

} // namespace

HuntPage::HuntPage(const ExperimentHost &host, QString path)
    : m_host(host), m_path(std::move(path)), m_replay(new ReplayPane(host.workbench))
{
    auto *parts = new QSplitter;
    parts->setHandleWidth(1);
    parts->addWidget(makeLists());
    parts->addWidget(m_replay);
    parts->setStretchFactor(1, 1);
    parts->setSizes({ListsWidth, ListsWidth});
    rememberSizes(*parts, "hunt");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addWidget(parts, 1);
    m_ticker.setInterval(TickMilliseconds);
    connect(&m_ticker, &QTimer::timeout, this,
            [this] { m_status->setText(tr("Playing duels: %1%").arg(int(100 * m_share))); });
    showRunning(false);
}

HuntPage::~HuntPage()
{
    m_isStopping = true;
}

QWidget *HuntPage::makeBar()
{
    m_run = textButton(
        {}, tr("Read the saved files again, and hunt"),
        [this] { isRunning() ? m_isStopping.store(true) : start(true); }, "primary");
    m_export = textButton(tr("Save Report…"), tr("Write report.html, report.json and the findings' models"),
                          [this] { exportReport(); });
    m_preset = new QComboBox;
    m_preset->setAccessibleName(tr("Settings"));
    m_preset->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_preset->addItem(tr("The file's settings"));
    m_seed = new QSpinBox;
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setRange(0, 999'999);
    m_seed->setValue(1);
    m_status = plainLabel({}, "muted");
    m_status->setObjectName("status");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setSpacing(10);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_run, m_preset, plainLabel(tr("Seed")), m_seed})
        row->addWidget(widget);
    row->addWidget(m_status, 1);
    row->addWidget(m_export);
    return bar;
}

QWidget *HuntPage::makeLists()
{
    auto *lists = new QWidget;
    auto *column = new QVBoxLayout(lists);
    m_findings = addList(*column, "findings", tr("Findings"), tr("Select one to watch it"),
                         {tr("Symptom"), tr("Suspects"), tr("Smallest scenario"), tr("Remedy")}, 2);
    m_suspects = addList(*column, "suspects", tr("Suspects"), tr("Double-click one to see it in its model"),
                         {tr("Element"), tr("Class"), tr("Suspicion"), tr("Failing"), tr("Passing")}, 4);
    m_traces = addList(*column, "traces", tr("Ranked traces"), tr("Furthest from the intent first"),
                       {tr("Deviation"), tr("Symptom"), tr("Scenario")}, 3);
    for (QTreeWidget *list : {m_findings, m_suspects, m_traces})
        connect(list, &QTreeWidget::itemSelectionChanged, this, [this, list] { showSelected(list); });
    connect(m_suspects, &QTreeWidget::activated, this,
            [this](const QModelIndex &index) { showInModel(m_result.suspects[index.row()].element); });
    connect(m_findings, &QTreeWidget::activated, this, [this](const QModelIndex &index) {
        if (const Trace &suspects = m_result.findings[index.row()].suspects; !suspects.empty())
            showInModel(suspects.front());
    });
    return lists;
}

void HuntPage::start(bool isAsked)
{
    NoticeBar &notices = m_host.workbench.notices();
    const HuntCatalog offers = huntCatalogOf(m_host.workbench.plugins());
    Result<HuntPlan> plan = readHunt(m_path);
    if (plan && m_preset->count() == 1 && offers.hunters.contains(plan->strategy)) {
        for (const QString &preset : offers.hunters.at(plan->strategy).info.presets.keys())
            m_preset->addItem(tr("Preset: %1").arg(preset), preset);
    }
    if (plan && m_preset->currentIndex() > 0) {
        plan->preset = m_preset->currentData().toString();
        plan->parameters.clear();
    }
    if (plan && !plan->command.words.isEmpty() && !(isAsked && isAllowed(plan->command, m_path))) {
        m_replay->showMessage(tr("Hunt runs this game's own simulator: %1").arg(commandLineOf(plan->command)));
        return isAsked ? askConsent(notices, plan->command, m_path, *this, [this] { start(true); }) : void();
    }
    const Result<Hunt> hunt = plan ? Hunt::load(*plan, offers, m_host.mappings(), isAllowed) : plan.diagnostics;
    notices.tell(hunt.diagnostics);
    if (hunt)
        launch(*hunt);
    else if (!m_hunt)
        m_replay->showMessage(tr("The hunt cannot start. Mend its files, and press Hunt."));
    for (const QString &file :
         hunt ? QStringList{plan->game, plan->players.model, plan->scenarios.model} : QStringList()) {
        if (const Document *open = m_host.workbench.documentAt(file); open && open->isModified())
            notices.tell(Severity::Warning, tr("%1 has unsaved edits, which the hunt does not see.").arg(open->name()));
    }
}

void HuntPage::launch(const Hunt &hunt)
{
    m_isStopping = false;
    m_share = 0;
    showRunning(true);
    const HuntOptions options{std::uint64_t(m_seed->value()), [this] { return bool(m_isStopping); },
                              [this](double share) { m_share = share; }};
    const auto work = [hunt, options](const Background::IsStale &) {
        try {
            return runHunt(hunt, options);
        } catch (const std::exception &error) {
            return HuntResult{.failure = {failure(QString::fromUtf8(error.what()), hunt.plan.file)}};
        }
    };
    m_background.runLatest(work, [this, hunt](HuntResult result) {
        const Diagnostics problems = result.failure;
        // Earlier findings are worth more than a hunt that never began.
        if (result.duels > 0 || !m_hunt) {
            for (QTreeWidget *list : {m_findings, m_suspects, m_traces})
                list->clear();
            m_hunt = hunt;
            m_result = std::move(result);
            showResult();
        }
        showRunning(false);
        m_host.workbench.notices().tell(problems);
        Q_EMIT finished();
    });
}

void HuntPage::showRunning(bool isRunning)
{
    isRunning ? m_ticker.start() : m_ticker.stop();
    m_run->setText(isRunning ? tr("Stop") : tr("Hunt"));
    m_export->setEnabled(m_hunt && !isRunning);
    m_status->setText(m_hunt
                          ? (QStringList{m_hunt->plan.name, summaryText(m_result)} + warningsOf(m_result)).join(" · ")
                          : QString());
    m_status->setToolTip(plainTip(m_status->text()));
}

void HuntPage::showResult()
{
    const Hunt &hunt = *m_hunt;
    const auto number = [](double share) { return QLocale().toString(share, 'f', 2); };
    for (const Finding &finding : m_result.findings) {
        QStringList names;
        for (const Element element : finding.suspects)
            names << elementText(hunt, element);
        const QString symptom = symptomText(finding.match.verdict.symptom);
        const QString remedy = finding.remedy ? remedyText(hunt, *finding.remedy) : QString();
        auto *item = new QTreeWidgetItem(
            m_findings, {finding.isConfirmed ? symptom : tr("%1 (not confirmed)").arg(symptom), names.join(", "),
                         genomeText(hunt, Role::Scenario, finding.match.scenario), remedy});
        item->setToolTip(item->columnCount() - 1, plainTip(remedy));
    }
    for (const Suspect &suspect : m_result.suspects) {
        auto *item = new QTreeWidgetItem(m_suspects, {elementText(hunt, suspect.element),
                                                      toQString(hunt.cast.find(suspect.element).type().name),
                                                      number(suspect.suspicion), QString::number(suspect.failing),
                                                      QString::number(suspect.passing)});
        item->setIcon(0, suspect.isFlagged ? iconFor(Severity::Warning) : QIcon());
    }
    for (const Match &match : m_result.traces)
        m_traces->addTopLevelItem(
            new QTreeWidgetItem({number(match.verdict.deviation), symptomText(match.verdict.symptom),
                                 genomeText(hunt, Role::Scenario, match.scenario)}));
    if (m_result.findings.empty())
        m_replay->showMessage(m_result.failure.empty()
                                  ? tr("Nothing was found that goes against the designers' intent.")
                                  : tr("The simulator failed before anything was found."));
    else
        m_findings->setCurrentItem(m_findings->topLevelItem(0));
}

void HuntPage::showSelected(QTreeWidget *list)
{
    if (list->selectedItems().isEmpty())
        return;
    for (QTreeWidget *other : {m_findings, m_suspects, m_traces}) {
        if (other != list)
            other->clearSelection();
    }
    const int row = list->indexOfTopLevelItem(list->selectedItems().front());
    if (list == m_findings)
        return m_replay->showMatch(*m_hunt, m_result.findings[row].match, m_result.findings[row].suspects);
    if (list == m_traces) {
        Trace flagged;
        for (const Finding &finding : m_result.findings)
            std::ranges::copy(finding.suspects, std::back_inserter(flagged));
        const Trace &trace = m_result.traces[row].trace;
        std::erase_if(flagged, [&](Element element) { return !std::ranges::binary_search(trace, element); });
        return m_replay->showMatch(*m_hunt, m_result.traces[row], flagged);
    }
    const Suspect &suspect = m_result.suspects[row];
    const Finding &best = *std::ranges::max_element(m_result.findings, {}, [&](const Finding &finding) {
        return std::pair(std::ranges::binary_search(finding.match.trace, suspect.element),
                         finding.match.verdict.symptom == suspect.symptom);
    });
    m_replay->showMatch(*m_hunt, best.match, {suspect.element});
}

void HuntPage::showInModel(Element element)
{
    const Object object = m_hunt->cast.find(element);
    m_host.workbench.showObject(object.model().location(), fragmentOf(object));
}

QStringList HuntPage::suspectsIn(const QString &modelPath) const
{
    QStringList fragments;
    for (const Suspect &suspect : m_result.suspects) {
        const Object object = m_hunt->cast.find(suspect.element);
        if (suspect.isFlagged && QFileInfo(object.model().location()) == QFileInfo(modelPath))
            fragments << fragmentOf(object);
    }
    return fragments;
}

void HuntPage::exportReport()
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Folder for the Report"), lastSaveFolder());
    if (folder.isEmpty())
        return;
    const Diagnostics problems = writeHuntReport(*m_hunt, m_result, folder);
    m_host.workbench.notices().tell(
        problems.empty() ? Diagnostics{{Severity::Note, tr("The report is saved in %1.").arg(folder)}} : problems);
}

} // namespace modelgrove::workbench
