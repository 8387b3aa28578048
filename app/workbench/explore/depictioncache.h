#pragma once

#include <modelgrove/sdk/background.h>
#include <modelgrove/sdk/depicter.h>
#include <modelgrove/search/strategy.h>

#include <QTimer>

#include <set>
#include <stop_token>

namespace modelgrove::workbench {

/// Keeps the depictions of individuals, and makes their cards on other threads.
class DepictionCache : public QObject
{
    Q_OBJECT

public:
    DepictionCache();
    ~DepictionCache() override;

    /// Call it first. All are made again; a card that there is stands in until then.
    void reset(std::shared_ptr<const Depicter> depicter);
    /// What there is of it so far.
    Depiction of(const IndividualPointer &individual);
    /// Stops work on all others, and forgets all but the latest of their cards.
    void trim(const std::set<IndividualPointer> &shown);

Q_SIGNALS:
    void changed();

private:
    struct Entry
    {
        Depiction depiction;
        std::optional<std::stop_source> work; ///< Until it is complete.
        bool isDue = true;
        std::uint64_t lastUse = 0;
    };

    void start(const IndividualPointer &individual, const std::stop_token &stop);
    /// From any thread.
    void deliver(const IndividualPointer &individual, const Card &card, const std::stop_token &stop);
    static void interrupt(Entry &entry);

    std::shared_ptr<const Depicter> m_depicter;
    std::map<IndividualPointer, Entry> m_entries;
    std::uint64_t m_uses = 0;
    QTimer m_announcer;
    // Apart, so that a command that hangs holds up no words.
    Background m_pictures;
    Background m_cards;
};

} // namespace modelgrove::workbench
