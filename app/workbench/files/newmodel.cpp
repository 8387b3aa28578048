#include "newmodel.h"

#include "documentfile.h"
#include "editing/tree/rowdelegate.h"
#include "style/badges.h"

#include <modelgrove/metamodel/editing.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/search/captions.h>
#include <modelgrove/search/generation.h>

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace modelgrove::workbench {

namespace {

constexpr int NsUriRole = Qt::UserRole + 1;
constexpr int UsualSize = 30;
constexpr int LargestSize = 10'000;

/// A class that holds others and that nothing holds is most likely meant as the root.
int likelihoodAsRoot(const Class &type, const std::vector<const Class *> &all)
{
    const bool isHeld = std::ranges::any_of(all, [&](const Class *owner) {
        return owner != &type && std::ranges::any_of(owner->containments, [&](const Feature *feature) {
                   return feature->target && !feature->target->isEObject && type.isA(*feature->target);
               });
    });
    return type.containments.empty() ? 0 : isHeld ? 1 : 2;
}

} // namespace

Loaded newMetamodel(Workbench &workbench)
{
    Resource resource;
    resource.model.setLocation(QDir(lastSaveFolder()).filePath("untitled.ecore"));
    Editor editor(resource.model);
    const Class &type = ecoreClass("EPackage");
    const ObjectId package = editor.create(type);
    editor.addRoot(package);
    for (const auto &[name, text] : {std::pair("name", "language"), std::pair("nsURI", "http://example.org/language"),
                                     std::pair("nsPrefix", "language")})
        editor.set(package, *type.feature(name), resource.model.pool().text(text));
    return {workbench.newModelSet({}), std::move(resource)};
}

NewModelDialog::NewModelDialog(Workbench &workbench, const QStringList &metamodels, const QString &className,
                               QWidget *parent)
    : QDialog(parent),
      m_workbench(workbench),
      m_metamodels(new QComboBox),
      m_filter(new QLineEdit),
      m_list(new QListWidget),
      m_generate(new QCheckBox(tr("&Generate a valid model of about"))),
      m_size(new QSpinBox),
      m_status(plainLabel())
{
    setWindowTitle(tr("New Model"));
    for (const QString &path : metamodels) {
        m_metamodels->addItem(QFileInfo(path).fileName(), path);
        m_metamodels->setItemData(m_metamodels->count() - 1, plainTip(path), Qt::ToolTipRole);
    }
    for (const PluginRecord &record : workbench.plugins().records()) {
        for (const QString &nsUri : record.kind == PluginRecord::Kind::Domain ? record.nsUris() : QStringList()) {
            m_metamodels->addItem(metadataText(record.metadata["name"]));
            m_metamodels->setItemData(m_metamodels->count() - 1, nsUri, NsUriRole);
        }
    }
    m_filter->setPlaceholderText(tr("Filter"));
    m_list->setItemDelegate(new RowDelegate(this));
    m_list->setIconSize({18, 18});
    m_generate->setToolTip(tr("Fill it with objects and links that meet the metamodel's constraints"));
    m_size->setAccessibleName(tr("Number of objects"));
    m_size->setRange(1, LargestSize);
    m_size->setValue(UsualSize);
    m_size->setSuffix(tr(" objects"));
    m_size->setEnabled(false);
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    m_status->hide();
    auto *other = new QPushButton(tr("&Browse…"));
    other->setAutoDefault(false);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    m_create->setDefault(true);

    auto *source = new QHBoxLayout;
    source->addWidget(m_metamodels, 1);
    source->addWidget(other);
    auto *content = new QHBoxLayout;
    content->addWidget(m_generate);
    content->addWidget(m_size, 1);
    auto *form = new QFormLayout(this);
    form->addRow(tr("Metamodel"), source);
    form->addRow(tr("Root class"), m_filter);
    form->addRow(QString(), m_list);
    form->addRow(tr("Content"), content);
    form->addRow(m_status);
    form->addRow(buttons);
    resize(520, 480);

    connect(other, &QPushButton::clicked, this, &NewModelDialog::browse);
    connect(m_metamodels, &QComboBox::currentIndexChanged, this, &NewModelDialog::listClasses);
    connect(m_filter, &QLineEdit::textChanged, this, &NewModelDialog::filter);
    connect(m_list, &QListWidget::itemActivated, m_create, &QPushButton::click);
    connect(m_generate, &QCheckBox::toggled, m_size, &QWidget::setEnabled);
    // What is being generated no longer answers a question that has changed.
    connect(m_generate, &QCheckBox::toggled, this, &NewModelDialog::stopGenerating);
    connect(m_size, &QSpinBox::valueChanged, this, &NewModelDialog::stopGenerating);
    connect(m_list, &QListWidget::currentRowChanged, this, &NewModelDialog::stopGenerating);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    listClasses();
    if (const QList<QListWidgetItem *> named = m_list->findItems(className, Qt::MatchExactly); !named.isEmpty())
        m_list->setCurrentItem(named.front());
    m_filter->setFocus();
}

NewModelDialog::~NewModelDialog()
{
    m_list->disconnect(this);
    stopGenerating();
}

void NewModelDialog::browse()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a Metamodel"), lastSaveFolder(),
                                                      tr("Metamodels (*.ecore);;All files (*)"));
    if (path.isEmpty())
        return;
    m_metamodels->addItem(QFileInfo(path).fileName(), path);
    m_metamodels->setCurrentIndex(m_metamodels->count() - 1);
}

Result<Metamodel::Pointer> NewModelDialog::chosenMetamodel()
{
    m_models = m_workbench.newModelSet({});
    const QString nsUri = m_metamodels->currentData(NsUriRole).toString();
    if (nsUri.isEmpty())
        return m_models->addMetamodel(m_metamodels->currentData().toString());
    const std::optional<MetamodelFile> bundled =
        m_workbench.plugins().catalog().bundledMetamodels()(nsUri.toStdString());
    if (!bundled)
        return failure(tr("its plugin cannot be loaded"));
    return m_models->addMetamodel(*bundled);
}

void NewModelDialog::listClasses()
{
    stopGenerating();
    m_classes.clear();
    m_list->clear();
    const Result<Metamodel::Pointer> metamodel = chosenMetamodel();
    for (const Package *package : metamodel ? (*metamodel)->packages() : std::vector<const Package *>())
        std::ranges::copy_if(package->classes, std::back_inserter(m_classes),
                             [](const Class *type) { return !type->abstract; });
    std::map<const Class *, int> likelihoods;
    for (const Class *type : m_classes)
        likelihoods[type] = likelihoodAsRoot(*type, m_classes);
    std::ranges::sort(m_classes, {}, [&](const Class *type) {
        return std::tuple(-likelihoods[type], type->name, type->package->nsUri);
    });
    for (const Class *type : m_classes) {
        auto *item = new QListWidgetItem(badgeFor(*type), toQString(type->name), m_list);
        item->setData(Qt::UserRole, likelihoods[type] == 2 ? tr("made to be a root") : toQString(type->package->name));
        item->setToolTip(plainTip(helpOn(*type)));
    }
    if (m_classes.empty())
        (new QListWidgetItem(m_list))
            ->setData(Qt::UserRole,
                      metamodel ? tr("It has no class that can be created.") : metamodel.diagnostics.back().message);
    filter();
}

void NewModelDialog::filter()
{
    int first = -1;
    for (int row = 0; row < std::ssize(m_classes); ++row) {
        const QString name = m_list->item(row)->text();
        m_list->item(row)->setHidden(!name.contains(m_filter->text(), Qt::CaseInsensitive));
        if (!m_list->item(row)->isHidden() && (first < 0 || name == m_filter->text()))
            first = row;
    }
    m_list->setCurrentRow(first);
    m_create->setEnabled(first >= 0);
}

void NewModelDialog::done(int result)
{
    if (result == Accepted && m_generate->isChecked() && !m_generated)
        return generate();
    stopGenerating();
    QDialog::done(result);
}

void NewModelDialog::generate()
{
    stopGenerating();
    m_cancel = std::make_shared<std::atomic<bool>>();
    m_create->setEnabled(false);
    m_status->setText(tr("Generating…"));
    m_status->show();
    m_background.runLatest(
        [start = model().resource->model, models = m_models, size = m_size->value(), cancel = m_cancel,
         seed = QRandomGenerator::global()->generate64()](const Background::IsStale &) -> Result<Model> {
            const Result<Profile> profile = profileFor(start, *models);
            if (!profile)
                return failure(profile.diagnostics.front().toString());
            return generateModel(start.classOf(start.root()), size, seed, *models, *profile, cancel.get());
        },
        [this](Result<Model> generated) {
            stopGenerating();
            if (!generated) {
                m_status->setText(tr("Nothing was generated: %1").arg(generated.diagnostics.back().message));
                return m_status->show();
            }
            m_generated = std::move(*generated);
            m_remarks = generated.diagnostics;
            accept();
        });
}

void NewModelDialog::stopGenerating()
{
    m_status->hide();
    if (!m_cancel)
        return;
    *std::exchange(m_cancel, nullptr) = true;
    m_background.cancel();
    m_create->setEnabled(true);
}

Loaded NewModelDialog::model() const
{
    const QString path = m_metamodels->currentData().toString();
    Resource resource{m_generated.value_or(Model())};
    resource.model.setLocation(
        QDir(path.isEmpty() ? lastSaveFolder() : QFileInfo(path).path()).filePath("untitled.xmi"));
    if (!m_generated) {
        Editor editor(resource.model);
        editor.addRoot(editor.create(*m_classes.at(m_list->currentRow())));
    }
    const QStringList metamodels = metamodelPathsOf(resource.model, *m_models);
    return {m_models, std::move(resource), metamodels};
}

} // namespace modelgrove::workbench
