#pragma once

#include "core/ml/data/archive.h"
#include "core/ml/data/predictions.h"
#include "core/workflows/export/export_job.h"

namespace crivo {

/// Fine-tunes the project's encoder on the gold of one dimension, and writes a folder that sentence-transformers loads.
/// The split is that of a dataset with the same options. The model learns from all but the test split, so that its card
/// can give the score of these very weights. Throws if there is no encoder, or too few labels.
void writeModel(ExportJob& job);

/// The names of all the files that it may write.
QStringList modelFiles();

/// What goes to the trainer's job "fine-tune", and what comes back beside the model's files.
struct FineTuning {
    static constexpr ml::Format format{"CRVTUNING", 1};

    Kind kind = Kind::Single;
    std::vector<std::string> labels;
    std::vector<std::string> texts;
    std::vector<Choice> answers; ///< To those texts.
    std::vector<std::string> tests;
    ml::Predictions predicted; ///< For the tests.

    void transfer(ml::Archive& archive) { archive(kind, labels, texts, answers, tests, predicted); }
};

} // namespace crivo
