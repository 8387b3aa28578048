#include "workerteam.h"

#include <utility>

namespace modelgrove {

WorkerTeam::WorkerTeam(int size) : m_barrier(size), m_failures(size)
{
    for (int member = 1; member < size; ++member) {
        m_threads.emplace_back([this, member] {
            for (m_barrier.arrive_and_wait(); m_job; m_barrier.arrive_and_wait())
                work(member);
        });
    }
}

WorkerTeam::~WorkerTeam()
{
    m_job = nullptr;
    m_barrier.arrive_and_wait();
}

void WorkerTeam::run(const std::function<void(int)> &job)
{
    m_job = &job;
    m_barrier.arrive_and_wait();
    work(0);
    for (std::exception_ptr &thrown : m_failures) {
        if (thrown)
            std::rethrow_exception(std::exchange(thrown, nullptr));
    }
}

void WorkerTeam::work(int member)
{
    try {
        (*m_job)(member);
    } catch (...) {
        m_failures[member] = std::current_exception();
    }
    m_barrier.arrive_and_wait();
}

} // namespace modelgrove
