#include "graphical.h"

#include "experiment/portraits.h"
#include "style/theme.h"
#include "window/mainwindow.h"

#include <modelgrove/render/stage.h>

#include <QApplication>
#include <QStandardPaths>

namespace modelgrove::cli {

namespace {

std::unique_ptr<QCoreApplication> makeRenderApplication(int &count, char **arguments)
{
    render::prepareForCapture();
    return std::make_unique<QGuiApplication>(count, arguments);
}

std::unique_ptr<QCoreApplication> makeWorkbenchApplication(int &count, char **arguments)
{
    return std::make_unique<QApplication>(count, arguments);
}

/// A report's pictures need fonts, but neither a display nor OpenGL.
std::unique_ptr<QCoreApplication> makeReportApplication(int &count, char **arguments)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    return std::make_unique<QGuiApplication>(count, arguments);
}

int openWorkbench(const Invocation &invocation, PluginRegistry &plugins, const QDir &prefix)
{
    const Result<UriMappings> mappings = mappingsOfThisRun(invocation);
    if (!mappings)
        return fail(mappings.diagnostics);
    QGuiApplication::setDesktopFileName("modelgrove");
    workbench::applyStoredTheme();
    workbench::MainWindow window(
        plugins,
        {prefix.filePath("share/modelgrove/examples"), userMappingsFile(),
         QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/modelgrove/recovery",
         prefix.filePath("share/modelgrove/translations")},
        *mappings);
    window.show();
    for (const QString &path : invocation.metamodels)
        window.addMetamodel(path);
    window.recover();
    window.openAll(invocation.files);
    return QApplication::exec();
}

} // namespace

const GraphicalCommands *modelgroveGraphicalCommands()
{
    static constexpr GraphicalCommands Commands{makeRenderApplication, makeWorkbenchApplication,
                                                makeReportApplication, workbench::portrayerFor,
                                                renderCommand,         openWorkbench};
    return &Commands;
}

} // namespace modelgrove::cli
