#pragma once

#include "core/lab/adjustment.h"
#include "core/lab/search.h"

namespace crivo::lab {

/// The folds that settings are chosen on.
inline constexpr int innerFolds = 3;

/// A recipe from end to end. All that it knows comes from the lesson that it is given, so nothing else can leak in.
class Classifier {
public:
    Classifier(Recipe recipe, Setup setup);
    ~Classifier();

    /// Chooses the settings with the highest macro-F1 on inner folds, and then learns from the whole lesson, which
    /// must not be empty.
    void fit(const Lesson& lesson, const Search& search = {});

    /// Threads may share it.
    Verdicts predict(const Texts& texts) const;

    const Settings& settings() const { return settings_; }

    /// Saves what predict() needs, or restores that in a classifier that was made in the same way.
    void transfer(Archive& archive);

private:
    class Pipeline;

    void tune(const Lesson& lesson, const Search& search);

    Recipe recipe_;
    Setup setup_;
    Settings settings_;
    std::unique_ptr<Pipeline> pipeline_;
    Adjustment adjustment_;
};

} // namespace crivo::lab
