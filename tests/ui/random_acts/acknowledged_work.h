#pragma once

#include <QMap>
#include <QStringList>
#include <optional>

namespace crivo::test {

/// Labels and notes, under keys such as "ana p12 label" and "ana p12 note". An empty value is the same as none.
using Entries = QMap<QString, QString>;

inline QString entryKey(const QString& person, const QString& post, const QString& kind = "label") {
    return QStringList{person, post, kind}.join(' ');
}

/// The labels and notes that people have been told are saved. This model shares no code with Crivo.
class AcknowledgedWork {
public:
    /// The window has begun an act: `answer` or `note` with a post and a value, `undo` or `redo`.
    void begin(const QString& person, const QString& verb, const QString& post, const QString& value) {
        History& history = histories_[person];
        if (verb == "undo" || verb == "redo") {
            const Step step = (verb == "undo" ? history.done : history.undone).last();
            act_ = Act{person, verb, step.key, step.value};
        } else {
            act_ = Act{person, verb, entryKey(person, post, verb == "note" ? "note" : "label"), value};
        }
    }

    /// The window has shown the act as done.
    void acknowledge() {
        const Act act = *std::exchange(act_, {});
        History& history = histories_[act.person];
        const Step reverse{act.key, std::exchange(saved_[act.key], act.value)};
        if (act.verb == "undo") {
            history.done.removeLast();
            history.undone << reverse;
        } else if (act.verb != "note") {
            act.verb == "redo" ? history.undone.removeLast() : history.undone.clear();
            history.done << reverse;
        }
    }

    /// The window has said "Not saved".
    void refuse() { act_.reset(); }

    /// The window has died. An act that it had begun may have been saved or not, so what Undo would do is unknown too.
    void interrupt() {
        if (const auto act = std::exchange(act_, {})) {
            histories_.remove(act->person);
            interrupted_ = act;
        }
    }

    QStringList whoCanUndo() const { return whoHas(&History::done); }
    QStringList whoCanRedo() const { return whoHas(&History::undone); }

    /// For an import that has begun: from now on the project may hold all of these entries, or none.
    void allow(const Entries& batch) { allowed_ << batch; }

    /// For an import that has succeeded: from now on the project must hold these entries.
    void require(const Entries& batch) {
        allowed_.removeAll(batch);
        saved_.insert(batch);
    }

    /// Describes each way in which `found` is not what it should be.
    QStringList faultsIn(const Entries& found) const {
        Entries expected = saved_;
        if (interrupted_ && found.value(interrupted_->key) == interrupted_->value)
            expected[interrupted_->key] = interrupted_->value;
        for (const Entries& batch : allowed_)
            if (found.contains(batch.firstKey()))
                expected.insert(batch);

        Entries all = expected;
        all.insert(found);
        QStringList faults;
        for (const QString& key : all.keys())
            if (found.value(key) != expected.value(key))
                faults << QString("%1 is “%2” and should be “%3”").arg(key, found.value(key), expected.value(key));
        return faults;
    }

    /// Resolves interrupted acts and unfinished imports: what `found` shows of them must stay from now on.
    void settle(const Entries& found) {
        if (const auto act = std::exchange(interrupted_, {}))
            saved_[act->key] = found.value(act->key);
        for (const Entries& batch : QList(allowed_))
            if (found.contains(batch.firstKey()))
                require(batch);
    }

private:
    struct Act {
        QString person, verb, key, value;
    };
    struct Step {
        QString key, value; ///< The entry that undoing or redoing sets.
    };
    struct History {
        QList<Step> done, undone;
    };

    QStringList whoHas(QList<Step> History::* steps) const {
        QStringList people;
        for (const auto& [person, history] : histories_.asKeyValueRange())
            if (!(history.*steps).isEmpty())
                people << person;
        return people;
    }

    Entries saved_;
    QList<Entries> allowed_;
    QMap<QString, History> histories_;
    std::optional<Act> act_;
    std::optional<Act> interrupted_;
};

} // namespace crivo::test
