#include "welcomepage.h"

#include "explore/variantstrip.h"
#include "style/icons.h"
#include "style/theme.h"

#include <modelgrove/sdk/controls.h>

#include <QDir>
#include <QGridLayout>
#include <QJsonArray>
#include <QLabel>
#include <QToolButton>

#include <algorithm>
#include <climits>
#include <vector>

namespace modelgrove::workbench {

namespace {

constexpr QSize PictureSize(216, 160);
constexpr int TilesAcross = 3;
constexpr int SideWidth = 250;

/** An example's `order` brings it forward, so that the first screen shows one of each domain. */
std::vector<QJsonObject> orderedExamples(const PluginRegistry &plugins)
{
    std::vector<QJsonObject> examples;
    for (const PluginRecord &record : plugins.records()) {
        for (const auto &entry : record.problem.isEmpty() ? record.metadata["examples"].toArray() : QJsonArray())
            examples.push_back(entry.toObject());
    }
    std::ranges::stable_sort(examples, {}, [](const QJsonObject &example) { return example["order"].toInt(INT_MAX); });
    return examples;
}

} // namespace

WelcomePage::WelcomePage(PluginRegistry &plugins, const QString &examplesFolder, const Commands &commands)
    : m_starts(new QVBoxLayout), m_recent(new QVBoxLayout)
{
    auto *tiles = new QGridLayout;
    tiles->setSpacing(14);
    for (const QJsonObject &example : orderedExamples(plugins)) {
        tiles->addWidget(makeTile(plugins, QDir(examplesFolder).filePath(example["file"].toString()), example),
                         tiles->count() / TilesAcross, tiles->count() % TilesAcross);
    }

    auto *logo = new QLabel;
    logo->setPixmap(icon("logo", Accent).pixmap(QSize(44, 44), devicePixelRatioF()));
    auto *name = new QHBoxLayout;
    name->setSpacing(10);
    name->addWidget(logo);
    name->addWidget(plainLabel(tr("Modelgrove"), "title"), 1);

    auto *open = new QToolButton;
    open->setText(tr("Open my DSL…"));
    open->setToolTip(tr("Open a model or a metamodel of your own language, or a saved exploration"));
    open->setIcon(icon("open", Qt::white));
    open->setProperty("role", "primary");
    open->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(open, &QToolButton::clicked, commands.open, &QAction::trigger);
    auto *side = new QVBoxLayout;
    side->addStrut(SideWidth);
    side->addWidget(open);
    side->addLayout(m_starts);
    addStarts({commands.openFolder, commands.newMetamodel, commands.newModel});
    side->addSpacing(18);
    side->addWidget(plainLabel(tr("Recent"), "heading"));
    side->addLayout(m_recent);
    side->addStretch();

    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->setHorizontalSpacing(36);
    grid->setVerticalSpacing(10);
    grid->addLayout(name, 1, 1, 1, 2);
    grid->addWidget(
        plainLabel(tr("Pick a starting point, star the variants you like, and grow more like them."), "muted"), 2, 1, 1,
        2);
    grid->setRowMinimumHeight(3, 12);
    grid->addWidget(plainLabel(tr("Start from an example"), "heading"), 4, 1);
    grid->addWidget(plainLabel(tr("Or from your own files"), "heading"), 4, 2);
    grid->addLayout(tiles, 5, 1);
    grid->addLayout(side, 5, 2);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(6, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(3, 1);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

QWidget *WelcomePage::makeTile(PluginRegistry &plugins, const QString &path, const QJsonObject &example)
{
    Depiction depiction;
    ModelSet models(plugins.catalog().bundledMetamodels(), {}, plugins.catalog().formats());
    // An example that is no model names the one that stands for it.
    const QString pictured = example["picture"].toString(QFileInfo(path).fileName());
    if (const Result<Resource> resource = models.load(QFileInfo(path).dir().filePath(pictured))) {
        if (const auto domain = domainUiOf(resource->model, plugins); domain && *domain) {
            depiction.animation = (*domain)->animate(resource->model);
            const QSize pixels = PictureSize * 2 * devicePixelRatioF();
            if (const QImage picture = (*domain)->picture(resource->model, resource->model, pixels); !picture.isNull())
                depiction.card = std::make_shared<Card>(Card{.pictures = {picture}, .isWordless = true});
        }
    }
    auto *tile = new QToolButton;
    tile->setProperty("role", "tile");
    tile->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    tile->setText(metadataText(example["name"]));
    tile->setToolTip(plainTip(metadataText(example["description"])));
    tile->setIcon(stillOf(depiction, PictureSize, devicePixelRatioF()));
    tile->setIconSize(PictureSize);
    tile->setCursor(Qt::PointingHandCursor);
    connect(tile, &QToolButton::clicked, this, [this, path] { Q_EMIT exampleChosen(path); });
    return tile;
}

void WelcomePage::addStarts(const QList<QAction *> &commands)
{
    for (QAction *command : commands) {
        QToolButton *button = buttonFor(command, Qt::ToolButtonTextOnly);
        button->setProperty("role", "flat");
        m_starts->addWidget(button);
    }
}

void WelcomePage::setRecentFiles(const QStringList &paths)
{
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QString &path : paths) {
        auto *button = new QToolButton;
        button->setProperty("role", "flat");
        button->setText(
            withoutMnemonics(fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, SideWidth - 20)));
        button->setToolTip(plainTip(QDir::toNativeSeparators(path)));
        connect(button, &QToolButton::clicked, this, [this, path] { Q_EMIT fileChosen(path); });
        m_recent->addWidget(button);
    }
    if (paths.isEmpty())
        m_recent->addWidget(plainLabel(tr("Files that you open will be listed here."), "muted"));
}

} // namespace modelgrove::workbench
