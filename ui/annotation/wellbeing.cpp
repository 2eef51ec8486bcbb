#include "ui/annotation/wellbeing.h"

#include <QSettings>

#include "ui/widgets/parts.h"

namespace crivo::ui {

Wellbeing::Wellbeing(Workspace& workspace) : workspace_(workspace) {
    load();
    connect(&workspace, &Workspace::memberChanged, this, [this] {
        breaks_ = {};
        load();
    });
    connect(&workspace, &Workspace::changed, this, [this](Project::Topics topics) {
        if (topics & Project::Topic::Documents && mask_->care().maskSlurs)
            load();
    });
}

void Wellbeing::setCare(const WellbeingSettings& care) {
    QSettings settings;
    settings.setValue(key("veil"), care.veil);
    settings.setValue(key("mask"), care.maskSlurs);
    settings.setValue(key("break"), care.breakMinutes);
    settings.setValue(key("cap"), care.dailyCap);
    QStringList terms;
    std::ranges::transform(care.passedTerms, std::back_inserter(terms), qt);
    settings.setValue(key("terms"), terms);
    QStringList labels;
    for (const LabelId label : care.passedLabels)
        labels << QString::number(static_cast<qlonglong>(label));
    settings.setValue(key("labels"), labels);
    settings.sync();
    QFile::setPermissions(settings.fileName(), QFile::ReadOwner | QFile::WriteOwner);
    load();
}

bool Wellbeing::isWarned() const {
    const QSettings settings;
    return settings.contains("care/warned") || settings.contains(key("warned"));
}

void Wellbeing::setWarned(bool everyoneHere) {
    QSettings().setValue(everyoneHere ? "care/warned" : key("warned"), true);
    emit changed();
}

QString Wellbeing::afterPost(PostKey post, const QDateTime& now) {
    const WellbeingSettings& care = mask_->care();
    if (care.dailyCap > 0 &&
        countsTowardsDailyCap(workspace_.project(), workspace_.loop().snapshot().get(), workspace_.member().id, post)) {
        QSettings settings;
        settings.setValue(key("heavy"), heavyPosts(now.date()) + 1);
        settings.setValue(key("day"), now.date().toString(Qt::ISODate));
    }
    return breaks_.afterPost(care, now);
}

bool Wellbeing::hasReachedCap(QDate today) const {
    return mask_->care().hasReachedCap(heavyPosts(today));
}

// A member's id is derived from their name, so their settings apply in every project.
QString Wellbeing::key(const char* name) const {
    return QString("care/%1/%2").arg(static_cast<qlonglong>(workspace_.member().id)).arg(name);
}

int Wellbeing::heavyPosts(QDate day) const {
    const QSettings settings;
    return settings.value(key("day")) == day.toString(Qt::ISODate) ? settings.value(key("heavy")).toInt() : 0;
}

void Wellbeing::load() {
    const QSettings settings;
    WellbeingSettings care;
    care.veil = settings.value(key("veil"), care.veil).toBool();
    care.maskSlurs = settings.value(key("mask"), care.maskSlurs).toBool();
    care.breakMinutes = settings.value(key("break"), care.breakMinutes).toInt();
    care.dailyCap = settings.value(key("cap"), care.dailyCap).toInt();
    for (const QString& term : settings.value(key("terms")).toStringList())
        care.passedTerms.push_back(term.toStdString());
    for (const QString& label : settings.value(key("labels")).toStringList())
        care.passedLabels.insert(LabelId{label.toLongLong()});
    mask_.emplace(workspace_.project(), care);
    emit changed();
}

} // namespace crivo::ui
