#include <modelgrove/render/stage.h>

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace modelgrove::render {

namespace {

bool probeOpenGl()
{
    // On these platforms a context can be made, but the 3D picture stays blank.
    const QString platform = QGuiApplication::platformName();
    if (platform == "offscreen" || platform == "minimal" || platform == "vnc" ||
        qEnvironmentVariable("QT_QUICK_BACKEND") == "software")
        return false;
    QOpenGLContext context;
    if (!context.create())
        return false;
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    return context.makeCurrent(&surface) && context.format().majorVersion() >= 3;
}

#ifdef Q_OS_LINUX
/// Drawing without a screen makes Qt remark on things that are just as they should be.
void printUnlessExpected(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    static constexpr const char *Expected[] = {"XDG_RUNTIME_DIR", "Could not query screen info",
                                               "Cannot find EGLConfig", "software rasterizer"};
    if (type != QtWarningMsg ||
        std::ranges::none_of(Expected, [&](const char *part) { return message.contains(part); }))
        std::fprintf(stderr, "%s\n", qPrintable(qFormatLogMessage(type, context, message)));
}

/// Without a driver the eglfs platform aborts, so a child process tries it first.
bool worksInChildProcess()
{
    const pid_t child = fork();
    if (child == 0) {
        const rlimit noCoreFile{0, 0};
        setrlimit(RLIMIT_CORE, &noCoreFile);
        close(STDERR_FILENO);
        int count = 1;
        char name[] = "probe";
        char *arguments[] = {name, nullptr};
        const QGuiApplication application(count, arguments);
        _exit(probeOpenGl() ? 0 : 1);
    }
    int status = 1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}
#endif

} // namespace

bool hasOpenGl()
{
    static const bool available = probeOpenGl();
    return available;
}

void prepareForCapture()
{
#ifdef Q_OS_LINUX
    static constexpr std::pair<const char *, const char *> Surfaceless[] = {
        {"QT_QPA_PLATFORM", "eglfs"},
        {"EGL_PLATFORM", "surfaceless"},
        {"QT_QPA_EGLFS_INTEGRATION", "none"},
        {"QT_QPA_EGLFS_FB", "/dev/null"},
        {"QT_QPA_EGLFS_DISABLE_INPUT", "1"},
        {"QT_QPA_EGLFS_HIDECURSOR", "1"},
        {"QT_QPA_PRESERVE_CONSOLE_STATE", "1"},
        {"QT_QPA_ENABLE_TERMINAL_KEYBOARD", "1"},
        {"QT_QPA_NO_SIGNAL_HANDLER", "1"},
        // A screen that /dev/null cannot describe would otherwise draw warnings, and change the size of text.
        {"QT_QPA_EGLFS_WIDTH", "1920"},
        {"QT_QPA_EGLFS_HEIGHT", "1080"},
        {"QT_QPA_EGLFS_DEPTH", "32"},
        {"QT_QPA_EGLFS_PHYSICAL_WIDTH", "508"},
        {"QT_QPA_EGLFS_PHYSICAL_HEIGHT", "286"}};
    for (const auto &[name, value] : Surfaceless)
        qputenv(name, value);
    for (const char *name : {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_QPA_PLATFORMTHEME"})
        qunsetenv(name);
    qInstallMessageHandler(printUnlessExpected);
    if (!worksInChildProcess())
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
}

} // namespace modelgrove::render
