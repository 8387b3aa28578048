// How the main window comes by its documents.

#include "consent.h"
#include "experiment/experimenttabs.h"
#include "files/newmodel.h"
#include "hunt/hunttabs.h"
#include "loadingpage.h"
#include "mainwindow.h"

#include <modelgrove/ecore-io/files.h>
#include <modelgrove/sdk/controls.h>

#include <QFileDialog>
#include <QRegularExpression>
#include <QTabWidget>

namespace modelgrove::workbench {

namespace {

/// A file that is read in this time is not worth a page that says so.
constexpr int PatienceMilliseconds = 30;

bool lacksMetamodel(const Diagnostics &causes)
{
    return !causes.empty() && causes.back().code == MissingMetamodelCode;
}

} // namespace

/// Read afresh, since the command line may have changed them.
UriMappings MainWindow::currentMappings()
{
    const Result<UriMappings> stored = UriMappings::load(m_places.mappingsFile);
    m_notices->tell(stored.diagnostics);
    UriMappings all = stored ? *stored : UriMappings();
    all.add(m_mappings);
    return all;
}

/// What it gives may be called on any thread.
std::function<std::shared_ptr<ModelSet>()> MainWindow::modelSetMaker(const QStringList &metamodels)
{
    return [bundled = m_plugins.catalog().bundledMetamodels(), mappings = currentMappings(),
            formats = m_plugins.catalog().formats(), paths = m_metamodels + metamodels] {
        auto models = std::make_shared<ModelSet>(bundled, mappings, formats);
        // All at once, since each may need any other. One that cannot be read is reported if a model needs it.
        std::vector<MetamodelFile> files;
        for (const QString &path : paths) {
            if (const Result<QByteArray> content = readFile(path))
                files.push_back({path, *content});
        }
        models->addMetamodels(files);
        return models;
    };
}

std::shared_ptr<ModelSet> MainWindow::newModelSet(const QStringList &metamodels)
{
    return modelSetMaker(metamodels)();
}

bool MainWindow::addMetamodel(const QString &path)
{
    const auto metamodel = ModelSet().addMetamodel(path);
    m_notices->tell(metamodel.diagnostics);
    if (metamodel)
        m_metamodels.prepend(QFileInfo(path).absoluteFilePath());
    return bool(metamodel);
}

/// Those in tabs, the current one first, then those of the project.
QStringList MainWindow::openMetamodels() const
{
    QStringList paths;
    for (const DocumentPage *page : pages()) {
        if (!page->document().path().isEmpty() && isEcore(Object::rootOf(page->document().model()), "EPackage"))
            paths.insert(page == currentPage() ? 0 : paths.size(), page->document().path());
    }
    for (const ProjectFile &file : m_project->files()) {
        if (file.model && isEcore(Object::rootOf(*file.model), "EPackage"))
            paths << file.path;
    }
    paths.removeDuplicates();
    return paths;
}

void MainWindow::askAndOpen()
{
    const QString near =
        currentPage() && !currentPage()->path().isEmpty() ? QFileInfo(currentPage()->path()).path() : lastSaveFolder();
    const QStringList paths =
        QFileDialog::getOpenFileNames(this, tr("Open a Model, a Metamodel or an Exploration"), near);
    if (!paths.isEmpty())
        m_notices->hide();
    openAll(paths);
}

void MainWindow::openAll(const QStringList &paths)
{
    for (const QString &path : paths)
        reach(path, {});
}

void MainWindow::showObject(const QString &path, const QString &fragment)
{
    m_notices->hide();
    reach(path, fragment);
}

void MainWindow::reach(const QString &path, const QString &fragment)
{
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    for (int index = 0; index < m_tabs->count(); ++index) {
        auto *page = qobject_cast<DocumentPage *>(m_tabs->widget(index));
        const auto *loading = qobject_cast<LoadingPage *>(m_tabs->widget(index));
        const QStringList shown = page ? QStringList{page->path(), page->document().path()}
                                       : QStringList(loading ? loading->path() : QString());
        if (std::ranges::none_of(
                shown, [&](const QString &one) { return !one.isEmpty() && file.exists() && QFileInfo(one) == file; }))
            continue;
        showKeepingNotice(m_tabs->widget(index));
        return page && !fragment.isEmpty() ? page->reveal(fragment) : void();
    }
    if (HuntTabs::of(*this).open(file.filePath()) || ExperimentTabs::of(*this).open(file.filePath()))
        return;
    if (file.isDir()) {
        m_project->open(file.filePath(), modelSetMaker({}));
        remember(file.filePath());
    } else if (Exploration::isExplorationFile(file.filePath())) {
        openExploration(file.filePath());
    } else {
        openModel(file.filePath(), false, fragment);
    }
}

void MainWindow::openModel(const QString &path, bool asCopy, const QString &fragment)
{
    auto *loading = new LoadingPage(asCopy ? QString() : path);
    const auto read = [path, plain = modelSetMaker({}),
                       withOpenOnes =
                           modelSetMaker(rememberedMetamodels(path) + openMetamodels())](const Background::IsStale &) {
        Loaded loaded = loadForEditing(plain(), path);
        return !loaded.resource && lacksMetamodel(loaded.resource.diagnostics) ? loadForEditing(withOpenOnes(), path)
                                                                               : std::move(loaded);
    };
    loading->background().runLatest(read, [=, this](Loaded loaded) {
        QWidget *shown = m_tabs->currentWidget();
        const int index = m_tabs->indexOf(loading);
        if (!loaded.resource) {
            tellUnopened(loaded.resource.diagnostics, path, asCopy);
        } else {
            DocumentPage *page = addPage(std::move(loaded), asCopy ? QString() : path, index);
            // An example is there to be seen growing.
            const bool explores = asCopy && page->firstView() == DocumentPage::View::Tree;
            fragment.isEmpty() ? page->showView(explores ? DocumentPage::View::Explore : page->firstView())
                               : page->reveal(fragment);
            if (index >= 0 && shown != loading)
                showKeepingNotice(shown);
        }
        m_tabs->removeTab(m_tabs->indexOf(loading));
        loading->deleteLater();
    });
    if (loading->background().wait(PatienceMilliseconds))
        loading->background().deliver();
    else
        m_tabs->setTabText(addTab(loading), withoutMnemonics(QFileInfo(path).fileName()));
}

void MainWindow::tellUnopened(const Diagnostics &causes, const QString &path, bool asCopy)
{
    if (!lacksMetamodel(causes))
        return m_notices->add(causes);
    const auto locate = [=, this, nsUri = causes.back().element] { locateMetamodel(nsUri, path, asCopy); };
    // The button stands in for the advice on flags.
    Diagnostic cause = causes.back();
    cause.message.remove(QRegularExpression("; [^;]* -m\\b.*"));
    m_notices->add({cause}, {tr("Locate…"), locate});
}

void MainWindow::locateMetamodel(const QString &nsUri, const QString &path, bool asCopy)
{
    const QString chosen = QFileDialog::getOpenFileName(this, tr("Locate the Metamodel"), QFileInfo(path).path(),
                                                        tr("Metamodels (*.ecore);;All files (*)"));
    if (chosen.isEmpty() || !addMetamodel(chosen))
        return;
    // A file that was chosen by mistake must not stand for the nsURI from now on.
    const auto metamodel = ModelSet().addMetamodel(chosen);
    if (Result<UriMappings> stored = UriMappings::load(m_places.mappingsFile);
        stored && metamodel && (*metamodel)->package(nsUri.toStdString())) {
        stored->add(nsUri, chosen);
        m_notices->tell(stored->save(m_places.mappingsFile));
    }
    openModel(path, asCopy);
}

void MainWindow::openExploration(const QString &path)
{
    Result<Exploration::Pointer> exploration =
        Exploration::open(m_plugins.catalog(), path, currentMappings(), isAllowed);
    if (!exploration)
        return m_notices->add(exploration.diagnostics);
    DocumentPage *page = addPage({(*exploration)->models(), (*exploration)->resourceOf(*(*exploration)->seed())}, {});
    page->explore(std::move(*exploration), path);
    page->showView(DocumentPage::View::Explore);
    remember(path);
}

void MainWindow::createModel()
{
    QString className;
    if (DocumentPage *page = currentPage(); page && isEcore(Object::rootOf(page->document().model()), "EPackage")) {
        // A model needs the metamodel as a file.
        if ((page->document().isModified() || page->document().path().isEmpty()) &&
            !page->confirmSave(tr("A model can only use what is saved. Save %1 first?")))
            return;
        const std::vector<ObjectId> &selected = page->document().selection();
        className = selected.empty() ? QString() : nameOf(Object(page->document().model(), selected.back()));
    }
    const auto usedBy = [](const DocumentPage *page) {
        return page && !isEcore(Object::rootOf(page->document().model()), "EPackage")
                   ? metamodelPathsOf(page->document().model(), *page->document().models())
                   : QStringList();
    };
    QStringList metamodels = usedBy(currentPage()) + openMetamodels() + m_metamodels;
    for (const DocumentPage *page : pages())
        metamodels += usedBy(page);
    metamodels.removeDuplicates();
    NewModelDialog dialog(*this, metamodels, className, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_notices->hide();
    addPage(dialog.model(), {})->showView(DocumentPage::View::Tree);
    m_notices->tell(dialog.remarks());
}

void MainWindow::recover()
{
    const Result<std::vector<Recovered>> found = RecoveryFile::abandonedIn(m_places.recoveryFolder);
    Diagnostics problems = found.diagnostics;
    QStringList names;
    for (const Recovered &one : *found) {
        const std::shared_ptr<ModelSet> models = newModelSet(one.metamodels);
        Loaded edits = loadForEditing(models, one.location, one.xmi);
        if (!edits.resource) {
            problems.push_back(failure(tr("the unsaved edits of %1 cannot be opened yet: %2")
                                           .arg(one.location, edits.resource.diagnostics.back().message),
                                       one.file));
            continue;
        }
        // From the saved file if there is one, so that Undo leads back to it.
        Loaded saved = one.path.isEmpty() ? edits : loadForEditing(models, one.path, {}, one.options);
        const bool hasFile = !one.path.isEmpty() && saved.resource;
        saved.stamp = one.stamp;
        DocumentPage *page = addPage(hasFile ? std::move(saved) : edits, one.path, -1, one.file);
        if (hasFile)
            page->document().replaceModel(edits.resource->model, tr("Recover Edits"));
        else
            page->document().undoStack().resetClean();
        page->showView(page->firstView() == DocumentPage::View::Domain ? DocumentPage::View::Domain
                                                                       : DocumentPage::View::Tree);
        names << page->document().name();
    }
    if (!names.isEmpty())
        m_notices->tell(
            Severity::Warning,
            tr("Modelgrove did not end properly. Your unsaved edits to %1 have been recovered.").arg(names.join(", ")));
    m_notices->tell(problems);
}

DocumentPage *MainWindow::addPage(Loaded loaded, const QString &path, int index, const QString &recoveryFile)
{
    auto *page = new DocumentPage(
        std::move(loaded), path,
        recoveryFile.isEmpty() ? RecoveryFile::newFileIn(m_places.recoveryFolder) : recoveryFile, *this);
    m_undo.addStack(&page->document().undoStack());
    connect(page, &DocumentPage::stateChanged, this, &MainWindow::refresh);
    addTab(page, index);
    remember(path);
    return page;
}

} // namespace modelgrove::workbench
