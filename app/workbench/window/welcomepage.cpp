#include "welcomepage.h"

#include "explore/variantstrip.h"
#include "style/icons.h"
#include "style/theme.h"

#include <modelgrove/ecore-io/format.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/sdk/depicter.h>

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr QSize PictureSize(216, 160);
constexpr int TilesAcross = 3;
constexpr int SideWidth = 250;

Depiction depictionOf(const QString &path, PluginRegistry &plugins, QSize pixels)
{
    const auto models =
        std::make_shared<ModelSet>(plugins.catalog().bundledMetamodels(), UriMappings(), plugins.catalog().formats());
    const Result<Resource> resource = models->load(path);
    if (!resource)
        return {};
    const Model &model = resource->model;
    const auto domain = domainUiOf(model, plugins);
    if (!domain || !*domain) {
        Card sketch = Depicter(model, models, nullptr, {}, {}).cardOf(model);
        sketch.isWordless = true;
        return {.card = std::make_shared<Card>(std::move(sketch))};
    }
    Depiction depiction{.animation = (*domain)->animate(model)};
    if (const QImage picture = (*domain)->picture(model, model, pixels); !picture.isNull())
        depiction.card = std::make_shared<Card>(Card{.pictures = {picture}, .isWordless = true});
    return depiction;
}

QLabel *makeFormatsHint(const Formats &formats)
{
    QStringList names;
    for (const FormatInfo &format : formats.all()) {
        if (format.isReadable())
            names << format.name;
    }
    QLabel *hint = plainLabel(
        WelcomePage::tr("Or drop a file on this window. These open too: %1.").arg(names.join(", ")), "muted");
    hint->setWordWrap(true);
    hint->setFixedWidth(SideWidth);
    hint->setContentsMargins(0, 8, 0, 12);
    return hint;
}

} // namespace

WelcomePage::WelcomePage(PluginRegistry &plugins, const QString &examplesFolder, const Commands &commands)
    : m_starts(new QVBoxLayout), m_recent(new QVBoxLayout)
{
    auto *tiles = new QGridLayout;
    tiles->setSpacing(14);
    for (const Example &example : examplesIn(examplesFolder, plugins))
        tiles->addWidget(makeTile(plugins, example), tiles->count() / TilesAcross, tiles->count() % TilesAcross);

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
    side->addWidget(makeFormatsHint(*plugins.catalog().formats()));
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

/// The pictures shrink before anything must be scrolled sideways.
void WelcomePage::resizeEvent(QResizeEvent *event)
{
    constexpr int BesidePictures = SideWidth + 200;
    const int fitting =
        std::clamp((width() - BesidePictures) / TilesAcross, PictureSize.width() / 2, PictureSize.width());
    for (QToolButton *tile : findChildren<QToolButton *>()) {
        if (tile->property("role") == "tile")
            tile->setIconSize(PictureSize.scaled(fitting, PictureSize.height(), Qt::KeepAspectRatio));
    }
    QScrollArea::resizeEvent(event);
}

QWidget *WelcomePage::makeTile(PluginRegistry &plugins, const Example &example)
{
    const Depiction depiction = depictionOf(example.modelPath, plugins, PictureSize * 2 * devicePixelRatioF());
    auto *tile = new QToolButton;
    tile->setProperty("role", "tile");
    tile->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    tile->setText(example.name);
    tile->setToolTip(plainTip(example.description));
    tile->setIcon(stillOf(depiction, PictureSize, devicePixelRatioF()));
    tile->setIconSize(PictureSize);
    tile->setCursor(Qt::PointingHandCursor);
    connect(tile, &QToolButton::clicked, this, [this, path = example.path] { Q_EMIT exampleChosen(path); });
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
