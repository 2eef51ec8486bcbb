#pragma once

#include <QJsonObject>
#include <functional>

#include "core/base/progress.h"
#include "core/ml/ensemble/member.h"

/// crivo-trainer does the work that needs LibTorch or Faiss, for runTrainer(). It never writes to a project.
namespace crivo::trainer {

/// Failures are thrown. Bulky input and output go by way of files that the request names.
using Job = QJsonObject (*)(const QJsonObject& request, const Progress& progress);

/// Each job's file calls this once, at start-up, to put the job in the table.
bool listJob(const QString& name, Job job);

/// Throws Error for a name that is not in the table.
Job jobNamed(const QString& name);

/// Likewise for the methods, besides its own, that the ensemble can have as members.
bool listGuests(ml::Guests lookUp);
const ml::Guests& guests();

} // namespace crivo::trainer
