#include <modelgrove/metamodel/diagnostic.h>
#include <modelgrove/sdk/background.h>

namespace modelgrove {

BackgroundFaults &BackgroundFaults::ofApplication()
{
    static BackgroundFaults faults;
    return faults;
}

void Background::run(std::function<void()> work)
{
    // An exception that left the thread would end the program, with the unsaved edits of every tab.
    m_pool.start([work = std::move(work), &faults = BackgroundFaults::ofApplication()] {
        try {
            work();
        } catch (const std::bad_alloc &) {
            Q_EMIT faults.occurred(Tr::tr("A task was given up, because there is not enough memory."));
        } catch (const std::exception &error) {
            Q_EMIT faults.occurred(Tr::tr("An internal fault ended a task: %1").arg(QString::fromUtf8(error.what())));
        }
    });
}

} // namespace modelgrove
