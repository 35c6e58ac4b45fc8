// Tells the thread sanitizer where Qt hands data to another thread. Qt is not built with the sanitizer, which
// therefore sees none of its locks. The linker's --wrap sends the programs' calls through here.

#include <QCoreApplication>
#include <QFutureInterface>
#include <QThread>
#include <QThreadPool>
#include <sched.h>

#include <array>
#include <atomic>
#include <mutex>
#include <thread>

void acquire(void* address) asm("__tsan_acquire");
void release(void* address) asm("__tsan_release");

// Declares Qt's own function as real##Name, and begins the definition of the one that takes its place.
#define WRAP(Result, Name, symbol, ...)                                                                      \
    Result real##Name(__VA_ARGS__) asm("__real_" symbol);                                                    \
    Result wrap##Name(__VA_ARGS__) asm("__wrap_" symbol);                                                    \
    Result wrap##Name(__VA_ARGS__)

namespace {

std::atomic<int> postingThreads = 0;
thread_local int postingDepth = 0;

/// A post copies its arguments, so it can be released only afterwards. Receivers wait for that.
class Posting {
public:
    Posting() { postingThreads += postingDepth++ == 0 ? 1 : 0; }
    ~Posting() {
        release(&postingThreads);
        postingThreads -= --postingDepth == 0 ? 1 : 0;
    }
    Q_DISABLE_COPY_MOVE(Posting)
};

void receivePosts() {
    while (postingDepth == 0 && postingThreads > 0)
        std::this_thread::yield();
    acquire(&postingThreads);
}

[[maybe_unused]] const bool listening =
    QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** data) {
        const QEvent::Type type = static_cast<QEvent*>(data[1])->type();
        if (type == QEvent::MetaCall || type == QEvent::FutureCallOut)
            receivePosts();
        return false;
    });

// The application's destructor waits for the pool as well, but unseen.
void awaitPool() {
    QThreadPool::globalInstance()->waitForDone();
    acquire(&postingThreads);
}

std::function<void()> handedOver(std::function<void()> work) {
    static std::once_flag once;
    std::call_once(once, qAddPostRoutine, awaitPool);
    auto* shared = new std::function<void()>(std::move(work));
    release(shared);
    return [shared] {
        acquire(shared);
        (*shared)();
        delete shared;
        release(&postingThreads);
    };
}

} // namespace

WRAP(void, Activate, "_ZN11QMetaObject8activateEP7QObjectPKS_iPPv", QObject* sender, const QMetaObject* type,
     int signal, void** arguments) {
    std::optional<Posting> posting;
    if (sender->thread() != QThread::currentThread())
        posting.emplace();
    realActivate(sender, type, signal, arguments);
}

WRAP(bool, Invoke,
     "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv",
     QObject* receiver, void* call, Qt::ConnectionType type, void* result) {
    std::optional<Posting> posting;
    if (receiver->thread() != QThread::currentThread())
        posting.emplace();
    return realInvoke(receiver, call, type, result);
}

WRAP(void, Start, "_ZN7QThread5startENS_8PriorityE", QThread* thread, QThread::Priority priority) {
    QObject::connect(thread, &QThread::started, [thread] { acquire(thread); });
    QObject::connect(thread, &QThread::finished, [thread] { release(thread); });
    release(thread);
    realStart(thread, priority);
}

WRAP(bool, Wait, "_ZN7QThread4waitE14QDeadlineTimer", QThread* thread, QDeadlineTimer deadline) {
    const bool ended = realWait(thread, deadline);
    acquire(thread);
    return ended;
}

WRAP(void, PoolCall, "_ZN11QThreadPool5startESt8functionIFvvEEi", QThreadPool* pool,
     std::function<void()> work, int priority) {
    realPoolCall(pool, handedOver(std::move(work)), priority);
}

WRAP(void, PoolTask, "_ZN11QThreadPool5startEP9QRunnablei", QThreadPool* pool, QRunnable* task,
     int priority) {
    const auto run = [task] {
        const std::unique_ptr<QRunnable> owned(task->autoDelete() ? task : nullptr);
        task->run();
    };
    realPoolTask(pool, QRunnable::create(handedOver(run)), priority);
}

WRAP(void, Finish, "_ZN20QFutureInterfaceBase14reportFinishedEv", QFutureInterfaceBase* future) {
    release(&postingThreads);
    realFinish(future);
}

// The last owner of a future frees its result.
WRAP(bool, Drop, "_ZNK20QFutureInterfaceBase6derefTEv", const QFutureInterfaceBase* future) {
    release(&future->mutex());
    const bool isShared = realDrop(future);
    if (!isShared)
        acquire(&future->mutex());
    return isShared;
}

// QProcess starts a child in the parent's memory. The sanitizer takes that for a fork, and then ignores all
// that the parent's thread does.
int sanitizersClone(int (*run)(void*), void* stack, int flags, void* argument, int* descriptor, void* storage,
                    int* child) asm("__interceptor_clone");
int cloneAsFork(int (*run)(void*), void* stack, int flags, void* argument, int* descriptor, void* storage,
                int* child) asm("clone");
int cloneAsFork(int (*run)(void*), void* /*stack*/, int flags, void* argument, int* descriptor, void* storage,
                int* child) {
    alignas(64) static std::array<char, 1 << 20> stack; // Qt's own is too small for the sanitizer
    return sanitizersClone(run, stack.data() + stack.size(), flags & ~(CLONE_VM | CLONE_VFORK), argument,
                           descriptor, storage, child);
}
