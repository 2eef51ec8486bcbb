#include "app/trainer/job.h"

#include <map>

namespace crivo::trainer {
namespace {

std::map<QString, Job>& jobs() {
    static std::map<QString, Job> table;
    return table;
}

ml::Guests& listedGuests() {
    static ml::Guests lookUp;
    return lookUp;
}

} // namespace

bool listJob(const QString& name, Job job) {
    return jobs().emplace(name, job).second;
}

Job jobNamed(const QString& name) {
    if (!jobs().contains(name))
        throw Error(Message::tr("crivo-trainer has no job “%1”. Install Crivo again.").arg(name));
    return jobs().at(name);
}

bool listGuests(ml::Guests lookUp) {
    listedGuests() = std::move(lookUp);
    return true;
}

const ml::Guests& guests() {
    return listedGuests();
}

} // namespace crivo::trainer
