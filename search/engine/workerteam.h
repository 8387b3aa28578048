#pragma once

#include <barrier>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace modelgrove {

/// Threads that do one job together and then wait for the next.
class WorkerTeam
{
public:
    /// `size` counts the calling thread, which is member 0.
    explicit WorkerTeam(int size);
    ~WorkerTeam();

    /// Runs `job(member)` on every member and returns when all have finished. Passes on an exception.
    void run(const std::function<void(int)> &job);

private:
    void work(int member);

    std::barrier<> m_barrier;
    const std::function<void(int)> *m_job = nullptr;
    std::vector<std::exception_ptr> m_failures;
    std::vector<std::jthread> m_threads;
};

} // namespace modelgrove
