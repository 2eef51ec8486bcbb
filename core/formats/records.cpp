#include "core/formats/records.h"

#include <algorithm>

#include "core/formats/columns/record_builder.h"
#include "core/formats/files.h"
#include "core/formats/format.h"
#include "core/formats/labels_file.h"
#include "core/formats/sampler.h"

namespace crivo::formats {

ReadSummary readRecords(const QString& path, const ReadOptions& options,
                        const std::function<void(const Record&)>& consume, const Progress& progress) {
    // Some files are read more than once, but the progress that is shown never goes back.
    double reached = 0;
    const Progress onward = [&](double share) { progress(reached = std::max(reached, share)); };
    const Progress waiting = [&](double) { progress(reached); };

    ReadSummary summary;
    for (const Source& source : sourcesIn(path, summary)) {
        naming(path, source.member, [&] {
            const Input glance{source, options, waiting};
            const Input input{source, options, onward};
            const Format format = formatWithLabels(glance);
            Sampler sampler(format, glance, sampleRows);
            RecordBuilder builder(input, format, std::move(sampler.sample), consume, summary);
            format.read(input, builder);
            builder.finish(sampler.formatName);
        });
    }
    progress(1);
    return summary;
}

std::vector<std::string> readablePatterns() {
    std::vector<std::string> patterns;
    for (const Format& format : knownFormats())
        for (const std::string_view extension : format.extensions)
            patterns.push_back(std::string("*.").append(extension));
    patterns.insert(patterns.end(), {"*.gz", "*.zst", "*.bz2", "*.xz", "*.zip"});
    return patterns;
}

} // namespace crivo::formats
