#include "crew.h"

#include <QThreadPool>

namespace modelgrove {

void shareOut(std::size_t count, int threads, const std::function<void(std::size_t)> &work,
              const std::function<bool()> &isOver, const std::function<void()> &attend)
{
    constexpr int AttendMilliseconds = 200;
    QThreadPool crew;
    crew.setMaxThreadCount(std::max(1, threads));
    for (std::size_t number = 0; number < count; ++number) {
        crew.start([&, number] {
            if (!isOver())
                work(number);
        });
    }
    while (!crew.waitForDone(AttendMilliseconds))
        attend();
    attend();
}

} // namespace modelgrove
