#pragma once

#include <QCoreApplication>
#include <QEvent>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace modelgrove {

/// Tells of the jobs that ended by an exception, and so have no result.
class BackgroundFaults : public QObject
{
    Q_OBJECT

public:
    static BackgroundFaults &ofApplication();

Q_SIGNALS:
    /// Sent from the job's thread.
    void occurred(const QString &message);
};

/// Does work on other threads, in order, and hands the results to the thread that owns it. Jobs must own what they
/// use. Destroying it waits for the jobs, and drops all results.
class Background
{
public:
    /// True once the result is no longer wanted.
    using IsStale = std::function<bool()>;

    Background() : Background(1) {}
    explicit Background(int jobsAtOnce)
    {
        m_pool.setMaxThreadCount(jobsAtOnce);
        m_pool.setThreadPriority(QThread::LowPriority);
    }
    ~Background()
    {
        cancel();
        m_pool.waitForDone();
    }

    /// From any thread.
    void run(std::function<void()> work);

    /// Outdates the jobs that were given to it before.
    template <typename Work, typename Done>
    void runLatest(const Work &work, const Done &done)
    {
        const IsStale isStale = [this, number = ++m_latest] { return m_latest != number; };
        run([=, this] {
            if (isStale())
                return;
            const auto result = std::make_shared<decltype(work(isStale))>(work(isStale));
            QMetaObject::invokeMethod(
                &m_receiver, [=] { isStale() ? void() : done(std::move(*result)); }, Qt::QueuedConnection);
        });
    }

    void cancel() { ++m_latest; }
    /// Returns whether all jobs have ended in that time. Their results still come through the event loop.
    bool wait(int milliseconds = -1) { return m_pool.waitForDone(milliseconds); }

    /// Hands over the results that are waiting.
    void deliver() { QCoreApplication::sendPostedEvents(&m_receiver, QEvent::MetaCall); }

private:
    std::atomic<int> m_latest = 0;
    QObject m_receiver;
    QThreadPool m_pool;
};

} // namespace modelgrove
