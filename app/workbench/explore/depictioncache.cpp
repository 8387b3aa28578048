#include "depictioncache.h"

#include <QThread>

namespace modelgrove::workbench {

namespace {

constexpr std::size_t SpareCards = 48;
constexpr int MostCommands = 4;
/// Cards come in bursts, which views follow in one go.
constexpr std::chrono::milliseconds AnnouncingDelay(15);

} // namespace

DepictionCache::DepictionCache() : m_pictures(std::clamp(QThread::idealThreadCount(), 1, MostCommands))
{
    m_announcer.setSingleShot(true);
    m_announcer.setInterval(AnnouncingDelay);
    connect(&m_announcer, &QTimer::timeout, this, &DepictionCache::changed);
}

DepictionCache::~DepictionCache()
{
    for (auto &[individual, entry] : m_entries)
        interrupt(entry);
    m_cards.wait();
    m_pictures.wait();
}

void DepictionCache::interrupt(Entry &entry)
{
    if (std::optional<std::stop_source> work = std::exchange(entry.work, std::nullopt)) {
        work->request_stop();
        entry.isDue = true;
    }
}

void DepictionCache::reset(std::shared_ptr<const Depicter> depicter)
{
    m_depicter = std::move(depicter);
    for (auto &[individual, entry] : m_entries) {
        interrupt(entry);
        entry.isDue = true;
    }
    if (!m_entries.empty())
        m_announcer.start();
}

Depiction DepictionCache::of(const IndividualPointer &individual)
{
    Entry &entry = m_entries[individual];
    entry.lastUse = ++m_uses;
    if (std::exchange(entry.isDue, false)) {
        entry.depiction.animation = m_depicter->animate(individual->model);
        if (entry.depiction.animation)
            entry.depiction.card = nullptr;
        else
            start(individual, entry.work.emplace().get_token());
    }
    return entry.depiction;
}

void DepictionCache::start(const IndividualPointer &individual, const std::stop_token &stop)
{
    m_cards.run([this, individual, stop, depicter = m_depicter] {
        if (stop.stop_requested())
            return;
        const Card card = depicter->cardOf(individual->model);
        deliver(individual, card, stop);
        if (!card.awaitsPicture)
            return;
        m_pictures.run([this, individual, stop, depicter, card] {
            const auto isCancelled = [&] { return stop.stop_requested(); };
            if (!isCancelled())
                deliver(individual, depicter->withPicture(card, individual->model, isCancelled), stop);
        });
    });
}

void DepictionCache::deliver(const IndividualPointer &individual, const Card &card, const std::stop_token &stop)
{
    const auto store = [this, individual, stop, made = std::make_shared<const Card>(card)] {
        if (stop.stop_requested())
            return;
        Entry &entry = m_entries.at(individual);
        if (!made->awaitsPicture)
            entry.work.reset();
        // An old picture is better than none, while a template is being edited.
        if (!made->awaitsPicture || !entry.depiction.card || entry.depiction.card->pictures.empty())
            entry.depiction.card = made;
        if (!m_announcer.isActive())
            m_announcer.start();
    };
    QMetaObject::invokeMethod(this, store, Qt::QueuedConnection);
}

void DepictionCache::trim(const std::set<IndividualPointer> &shown)
{
    std::map<std::uint64_t, IndividualPointer, std::greater<>> spare;
    bool interrupted = false;
    for (auto at = m_entries.begin(); at != m_entries.end();) {
        auto &[individual, entry] = *at;
        const bool isSpare = !shown.contains(individual);
        if (isSpare && (entry.work || !entry.depiction.card)) {
            interrupted = interrupted || entry.work;
            interrupt(entry);
            at = m_entries.erase(at);
            continue;
        }
        if (isSpare)
            spare.emplace(entry.lastUse, individual);
        ++at;
    }
    for (const auto &[use, individual] : spare | std::views::drop(SpareCards))
        m_entries.erase(individual);
    // A view that still waits for one of them then asks again.
    if (interrupted && !m_announcer.isActive())
        m_announcer.start();
}

} // namespace modelgrove::workbench
