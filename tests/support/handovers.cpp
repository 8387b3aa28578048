// Debian's Qt locks with bare futexes, which ThreadSanitizer cannot see. Linked into a program, these functions stand
// in front of those by which Qt hands work from thread to thread, and tell the sanitizer of the order that Qt promises.

#include <QEvent>
#include <QThreadPool>

#include <cstdarg>
#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

namespace {

template <typename Function>
Function *qtsOwn(const char *symbol)
{
    return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, symbol));
}

bool beforeEachEvent(void **receiverAndEvent)
{
    if (static_cast<QEvent *>(receiverAndEvent[1])->type() == QEvent::MetaCall)
        __tsan_acquire(receiverAndEvent[0]);
    return false;
}

[[maybe_unused]] const bool isListening = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEachEvent);

class Job : public QRunnable
{
public:
    Job(QThreadPool &pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work)) {}

    void run() override
    {
        __tsan_acquire(this);
        std::exchange(m_work, {})();
        __tsan_release(&m_pool);
    }

private:
    QThreadPool &m_pool;
    std::function<void()> m_work;
};

/// Whichever thread lets go of a queued call last destroys it, by a count that Qt keeps.
class QueuedCall : public QtPrivate::QSlotObjectBase
{
public:
    explicit QueuedCall(QSlotObjectBase *slot) : QSlotObjectBase(&perform), m_slot(slot) {}

private:
    static void perform(int operation, QSlotObjectBase *base, QObject *receiver, void **arguments, bool *)
    {
        auto *self = static_cast<QueuedCall *>(base);
        if (operation == Call) {
            self->m_slot->call(receiver, arguments);
            __tsan_release(self);
        } else if (operation == Destroy) {
            __tsan_acquire(self);
            self->m_slot->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase *m_slot;
};

} // namespace

bool QMetaObject::invokeMethodImpl(QObject *object, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type,
                                   void *ret)
{
    static auto *const own = qtsOwn<bool(QObject *, QtPrivate::QSlotObjectBase *, Qt::ConnectionType, void *)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
    auto *call = new QueuedCall(slot);
    __tsan_release(call);
    __tsan_release(object);
    return own(object, call, type, ret);
}

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    auto *job = new Job(*this, std::move(functionToRun));
    __tsan_release(job);
    start(job, priority);
}

bool QThreadPool::waitForDone(int msecs)
{
    static auto *const own = qtsOwn<bool(QThreadPool *, int)>("_ZN11QThreadPool11waitForDoneEi");
    const bool isDone = own(this, msecs);
    __tsan_acquire(this);
    return isDone;
}

extern "C" int sanitizersClone(int (*)(void *), void *, int, void *, ...) __asm__("__interceptor_clone");

/// QProcess starts a child in its parent's memory, which wrecks the sanitizer's state. This gives it a copy.
int clone(int (*function)(void *), void *stack, int flags, void *argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    int *handle = va_arg(rest, int *);
    va_end(rest);
    return sanitizersClone(function, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, handle, nullptr, nullptr);
}
