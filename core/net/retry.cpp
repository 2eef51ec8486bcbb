#include "core/net/retry.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QThread>
#include <algorithm>

namespace crivo::net {

using namespace std::chrono_literals;

std::chrono::milliseconds requestedPause(const QHttpHeaders& headers) {
    static const QRegularExpression usedUp(R"(;\s*r\s*=\s*0\s*;\s*t\s*=\s*(\d+))");
    QString pause = QString::fromLatin1(headers.value("retry-after"));
    if (pause.isEmpty())
        pause = usedUp.match(QString::fromLatin1(headers.value("ratelimit"))).captured(1);
    // It is a number of seconds, or a date.
    bool isNumber = false;
    if (const double seconds = pause.toDouble(&isNumber); isNumber)
        return std::chrono::milliseconds(seconds > 0 ? static_cast<qint64>(std::min(seconds, 1e9) * 1000) : 0);
    const QDateTime until = QDateTime::fromString(pause.replace("GMT", "+0000"), Qt::RFC2822Date);
    return until.isValid() ? std::max(0ms, until - QDateTime::currentDateTimeUtc()) : 0ms;
}

void pauseFor(std::chrono::milliseconds pause, const std::function<void()>& heartbeat) {
    for (const QDeadlineTimer end(pause, Qt::PreciseTimer); !end.hasExpired(); heartbeat())
        QThread::sleep(std::min<std::chrono::nanoseconds>(50ms, end.remainingTimeAsDuration()));
}

} // namespace crivo::net
