// usage: bench-memory [MINUTES]
// Steers two explorations in the real window, one with live previews and one with cards. The baseline for the growth of
// the heap is the growth of their histories, which are saved and opened apart from the window.

#include "support/fixtures.h"
#include "support/workbenchdriver.h"

#include <QApplication>
#include <QTest>

#include <cstdio>
#include <malloc.h>

using namespace modelgrove;
using namespace modelgrove::testing;

namespace {

constexpr int RoundMilliseconds = 1000;
constexpr double SlackMegabytes = 4;

double heapMegabytes()
{
    const auto heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd) / 1e6;
}

struct Sample
{
    std::size_t steps = 0;
    std::uint64_t evaluations = 0;
    double heap = 0;
    double histories = 0;
};

class Session
{
public:
    Session()
    {
        for (const QString &file : m_files) {
            m_driver.window().open(file);
            if (!QTest::qWaitFor([&] { return m_driver.window().currentPage() != nullptr; }))
                throw std::runtime_error("an example does not open");
            m_driver.clickButton("Explore");
            m_driver.settle();
        }
    }

    void steerFor(double minutes)
    {
        const QDeadlineTimer end(qint64(minutes * 60'000));
        while (!end.hasExpired())
            forEachExploration([this](ExplorationController &controller) { playRound(controller); });
    }

    Sample sample()
    {
        Sample sample;
        forEachExploration([&](ExplorationController &controller) {
            const QString path = m_driver.scratchPath("history.grove");
            if (!controller.save(path))
                throw std::runtime_error("the exploration cannot be saved");
            const double before = heapMegabytes();
            const Exploration::Pointer history = take(Exploration::open(plugins().catalog(), path));
            sample.histories += heapMegabytes() - before;
            sample.steps += history->history().size();
            sample.evaluations += history->evaluations();
        });
        sample.heap = heapMegabytes();
        std::printf("%6zu steps %12llu evaluations: a heap of %6.1f MB, and histories of %6.1f MB\n", sample.steps,
                    qulonglong(sample.evaluations), sample.heap, sample.histories);
        std::fflush(stdout);
        return sample;
    }

private:
    void forEachExploration(const std::function<void(ExplorationController &)> &act)
    {
        for (const QString &file : m_files) {
            m_driver.window().open(file);
            m_driver.settle();
            act(m_driver.state().controller());
        }
    }

    void playRound(ExplorationController &controller)
    {
        const std::vector<Variant> shown = controller.view().results;
        const IndividualPointer liked = shown[m_random.below(shown.size())].individual;
        controller.change([&](Settings &settings) { settings.choices.favourites = {liked}; });
        controller.evolve({}, {.newRound = true});
        QTest::qWait(RoundMilliseconds);
        controller.stop();
        m_driver.settle();
        if (m_random.below(10) == 0)
            m_driver.clickButton("Back");
    }

    const QStringList m_files{sourcePath("examples/particles/fire.xmi"),
                              sourcePath("examples/own-dsl/adventure/manor.xmi")};
    WorkbenchDriver m_driver;
    Random m_random{1};
};

} // namespace

int main(int count, char **arguments)
{
    const QApplication application(count, arguments);
    QCoreApplication::setOrganizationName("modelgrove-tests");
    const double minutes = QCoreApplication::arguments().value(1, "2").toDouble();
    Session session;
    // Caches fill in the first minute.
    session.steerFor(1);
    const Sample first = session.sample();
    Sample last = first;
    constexpr int Samples = 3;
    for (int number = 0; number < Samples; ++number) {
        session.steerFor(minutes / Samples);
        last = session.sample();
    }
    const double growth = last.heap - first.heap;
    const double allowed = last.histories - first.histories;
    std::printf("The heap grew by %.1f MB, and the histories by %.1f MB.\n", growth, allowed);
    return growth <= allowed + SlackMegabytes ? 0 : 1;
}
