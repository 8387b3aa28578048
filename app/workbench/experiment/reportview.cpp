#include "reportview.h"

#include "charts.h"
#include "files/documentfile.h"
#include "pieces.h"
#include "window/workbench.h"

#include <modelgrove/ecore-io/files.h>
#include <modelgrove/sdk/controls.h>

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableWidget>
#include <QToolButton>

namespace modelgrove::workbench {

using namespace reports;
using statistics::Table;

namespace {

constexpr int WidestPage = 1180;
constexpr int ListWidth = 200;
constexpr int ModelsAcross = 4;
constexpr int PictureWidth = 220;

QTableWidget *widgetFor(const Table &table)
{
    constexpr int WidestColumn = 520;
    constexpr int ColumnGap = 14;
    constexpr int MostRowsShown = 24;
    auto *view = new QTableWidget(int(table.rows.size()), int(table.columns.size()));
    view->setObjectName(table.id);
    view->setAccessibleName(table.title);
    view->setHorizontalHeaderLabels(table.columns);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setTabKeyNavigation(false);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setStyleSheet("QTableView { border: none; } QHeaderView { background: palette(base); } "
                        "QHeaderView::section { padding: 4px 8px; } QTableView::item { padding: 0 5px; }");
    view->verticalHeader()->hide();
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setMaximumSectionSize(WidestColumn);
    QFont strong = view->font();
    strong.setBold(true);
    for (int column = 0; column < view->columnCount(); ++column) {
        const Qt::Alignment alignment = Qt::AlignVCenter | (table.isNumeric(column) ? Qt::AlignRight : Qt::AlignLeft);
        view->horizontalHeaderItem(column)->setTextAlignment(alignment);
        for (int row = 0; row < view->rowCount(); ++row) {
            const Table::Cell &cell = table.rows[std::size_t(row)][std::size_t(column)];
            auto *item = new QTableWidgetItem(cell.text.isEmpty() ? "–" : cell.text);
            item->setTextAlignment(alignment);
            item->setToolTip(plainTip(cell.number ? statistics::rounded(*cell.number, 12) : cell.text));
            if (cell.isStrong)
                item->setFont(strong);
            view->setItem(row, column, item);
        }
    }
    view->ensurePolished();
    view->resizeColumnsToContents();
    for (int column = 0; column < view->columnCount(); ++column)
        view->setColumnWidth(column, view->columnWidth(column) + ColumnGap);
    const int rowHeight = view->fontMetrics().height() + 10;
    view->verticalHeader()->setDefaultSectionSize(rowHeight);
    // With room for a scroll bar, which a narrow window needs.
    view->setFixedHeight(view->horizontalHeader()->sizeHint().height() +
                         std::min(view->rowCount(), MostRowsShown) * rowHeight +
                         view->horizontalScrollBar()->sizeHint().height());
    return view;
}

} // namespace

ReportView::ReportView(Workbench &workbench)
    : m_workbench(workbench), m_sections(new QListWidget), m_page(new QScrollArea)
{
    m_sections->setObjectName("sections");
    m_sections->setAccessibleName(Tr::tr("Sections"));
    m_sections->setFixedWidth(ListWidth);
    m_sections->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_sections->setStyleSheet("QListView { padding: 8px; } QListView::item { padding: 7px 0; }");
    m_page->setObjectName("report");
    m_page->setWidgetResizable(true);
    m_page->setFrameShape(QFrame::NoFrame);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(m_sections);
    row->addWidget(m_page, 1);
    connect(m_sections, &QListWidget::currentRowChanged, this, &ReportView::showSection);
}

void ReportView::setReport(Report report)
{
    m_report = std::move(report);
    const QSignalBlocker quiet(m_sections);
    const int shown = m_sections->currentRow();
    m_sections->clear();
    for (const Section &section : m_report.sections)
        m_sections->addItem(section.title);
    m_sections->setCurrentRow(shown > 0 && shown < m_sections->count() ? shown : 0);
    showSection();
}

void ReportView::changeEvent(QEvent *event)
{
    if (m_drawnOn.isValid() && m_drawnOn != QApplication::palette().base().color()) {
        m_drawnOn = {};
        QMetaObject::invokeMethod(this, &ReportView::showSection, Qt::QueuedConnection);
    }
    QWidget::changeEvent(event);
}

void ReportView::showSection()
{
    if (m_sections->currentRow() < 0)
        return;
    m_drawnOn = QApplication::palette().base().color();
    const Section &section = m_report.sections[std::size_t(m_sections->currentRow())];
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setSpacing(10);
    auto *top = new QHBoxLayout;
    top->addWidget(heading(section.title, 22), 1);
    column->addLayout(top);
    for (const QString &warning : std::as_const(m_report.warnings))
        column->addWidget(paragraph(warning, "heading"));
    for (const QString &text : section.paragraphs)
        column->addWidget(paragraph(text));

    if (!section.measures.empty()) {
        auto *measures = new QComboBox;
        measures->setObjectName("shownMeasure");
        measures->setAccessibleName(Tr::tr("Measure"));
        for (const reports::Part &part : section.measures)
            measures->addItem(part.title);
        measures->setCurrentIndex(std::max(0, measures->findText(m_measure)));
        connect(measures, &QComboBox::currentTextChanged, this, [this](const QString &title) {
            m_measure = title;
            showSection();
            m_page->findChild<QComboBox *>()->setFocus();
        });
        top->addWidget(plainLabel(Tr::tr("Measure"), "muted"));
        top->addWidget(measures);
        const reports::Part &part = section.measures[std::size_t(measures->currentIndex())];
        addPart(*column, part, section.title + ", " + part.title);
    }
    for (const reports::Part &part : section.parts) {
        if (!part.title.isEmpty()) {
            column->addSpacing(10);
            column->addWidget(heading(part.title, 17));
        }
        addPart(*column, part, section.title);
    }
    column->addStretch();
    // Later, since one of its controls may have asked for this.
    if (QWidget *old = m_page->takeWidget())
        old->deleteLater();
    m_page->setWidget(centred(content, WidestPage));
}

void ReportView::addPart(QVBoxLayout &column, const reports::Part &part, const QString &subject)
{
    if (!part.text.isEmpty())
        column.addWidget(paragraph(part.text, "muted"));
    auto *plots = new QHBoxLayout;
    for (const Figure &figure : part.figures) {
        if (std::holds_alternative<HeatChart>(figure.chart))
            column.addWidget(makeFigure(figure));
        else
            plots->addWidget(makeFigure(figure), 1);
    }
    column.addLayout(plots);
    auto *models = new QGridLayout;
    for (int index = 0; index < std::ssize(part.models); ++index)
        models->addWidget(makeModel(part.models[std::size_t(index)]), index / ModelsAcross, index % ModelsAcross);
    for (int across = 0; across < ModelsAcross; ++across)
        models->setColumnStretch(across, 1);
    column.addLayout(models);
    for (const Table &table : part.tables)
        column.addWidget(makeTable(table, subject));
}

QWidget *ReportView::makeFigure(const Figure &figure)
{
    const auto save = [this, figure] {
        const QString path =
            QFileDialog::getSaveFileName(this, Tr::tr("Save the Figure"),
                                         QDir(lastSaveFolder()).filePath(figure.id + ".svg"), Tr::tr("SVG (*.svg)"));
        if (!path.isEmpty())
            m_workbench.notices().tell(writeFile(path, toSvg(figure)));
    };
    auto *panel = new Panel;
    panel->header->addWidget(paragraph(figure.title, "heading"), 1);
    panel->header->addWidget(textButton(Tr::tr("Save SVG…"), Tr::tr("Save this figure for print"), save, "flat"));
    panel->body->addWidget(makeChart(figure));
    panel->body->addStretch();
    panel->body->addWidget(paragraph(figure.caption, "muted"));
    return panel;
}

QWidget *ReportView::makeTable(const Table &table, const QString &subject)
{
    auto *panel = new Panel;
    const auto addCopying = [&](const QString &text, const QString &tip, const QByteArray &content) {
        const auto copy = [this, content] {
            QApplication::clipboard()->setText(QString::fromUtf8(content));
            m_workbench.notices().tell(Severity::Note, Tr::tr("The table is on the clipboard."));
        };
        panel->header->addWidget(textButton(text, tip, copy, "flat"));
    };
    panel->header->addWidget(paragraph(table.title, "heading"), 1);
    addCopying(Tr::tr("Copy CSV"), Tr::tr("Copy this table with its numbers in full"), toCsv(table));
    addCopying(Tr::tr("Copy LaTeX"), Tr::tr("Copy this table for a paper"), toLatex(table, subject));
    if (!table.sentence.isEmpty())
        panel->body->addWidget(paragraph(table.sentence));
    panel->body->addWidget(widgetFor(table));
    for (const QString &note : table.notes)
        panel->body->addWidget(paragraph(note, "muted"));
    return panel;
}

QWidget *ReportView::makeModel(const ShownModel &model)
{
    auto *panel = new Panel;
    panel->header->addWidget(paragraph(model.name, "heading"), 1);
    if (!model.path.isEmpty()) {
        const auto open = [this, path = model.path] { m_workbench.showObject(path, {}); };
        panel->header->addWidget(textButton(Tr::tr("Open"), Tr::tr("Open this model in a tab"), open, "flat"));
    }
    if (QPixmap picture; picture.loadFromData(model.png)) {
        picture = picture.scaledToWidth(qRound(PictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        auto *label = new QLabel;
        label->setPixmap(picture);
        label->setAccessibleName(model.name);
        label->setAlignment(Qt::AlignCenter);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        panel->body->addWidget(label);
    }
    for (QLabel *label : {paragraph(model.caption), paragraph(model.differences.join('\n'), "muted")}) {
        label->setMinimumWidth(1);
        panel->body->addWidget(label);
    }
    panel->body->addStretch();
    return panel;
}

} // namespace modelgrove::workbench
