#include "ui/team/serving.h"

#include "core/language/thread_language.h"
#include "core/sampling/goals.h"
#include "core/workflows/annotation/controller.h"
#include "core/workflows/annotation/second_opinions.h"
#include "core/workflows/invitations/crowd_study.h"
#include "core/workflows/invitations/tokens.h"
#include "core/workflows/sharing/postgres_server.h"
#include "support/windows.h"
#include "ui/team/qr_code.h"
#include "ui/widgets/banner.h"

using namespace crivo;
using namespace crivo::test;

namespace {

void startServing(const Window& window) {
    window.goTo("invitations");
    find<QSpinBox>(window, "port")->setValue(0);
    click(window, "serve");
}

/// Answers the next dialog, and then keeps the link that the one after it shows.
void answerAndTakeLink(const std::function<void(QDialog&)>& answer, QString& link) {
    onDialog([answer, &link](QDialog& dialog) {
        answer(dialog);
        onDialog([&link](QDialog& shown) {
            click(shown, "copy");
            link = QApplication::clipboard()->text();
            shown.accept();
        });
    });
}

QString cellOf(const Window& window, const char* table, int column) {
    const QTableWidgetItem* item = find<QTableWidget>(window, table)->item(0, column);
    return item ? item->text() : QString();
}

} // namespace

class ServingTest : public QObject {
    Q_OBJECT

private slots:
    void theLeadInvitesWatchesAndRevokes() {
        const auto project = toyProject();
        const Window window(project->path());
        startServing(window);
        QString link;
        answerAndTakeLink(
            [](QDialog& dialog) {
                dialog.findChild<QLineEdit*>()->setText("ana");
                dialog.accept();
            },
            link);
        click(window, "invite");
        QVERIFY(link.startsWith(window.workspace()->service<ui::Serving>().url() + '#'));
        QTRY_COMPARE(cellOf(window, "invited", 1), "invited");

        InvitationStore store(*project);
        const std::string cookie = cookieOf(link.section('#', 1).toStdString());
        store.recordVisits({{store.holderOf(cookie).value(), QDateTime::currentDateTime().addSecs(3600)}});
        QTRY_COMPARE(cellOf(window, "invited", 1), "online");
        onDialog(&QDialog::accept);
        click(window, "revoke");
        QVERIFY(!store.holderOf(cookie));
        QTRY_COMPARE(cellOf(window, "invited", 1), "revoked");
        click(window, "serve");
        QVERIFY(!find<QPushButton>(window, "invite")->isEnabled());
    }

    void theLeadRunsAStudy() {
        const auto project = toyProject();
        const Window window(project->path());
        startServing(window);
        window.goTo("crowd");
        QString link;
        answerAndTakeLink(
            [](QDialog& dialog) {
                find<QLineEdit>(dialog, "studyName")->setText("pilot");
                find<QPlainTextEdit>(dialog, "consent")->setPlainText("I agree.");
                click(dialog, "accept");
                VERIFY_HAS(find<ui::Banner>(dialog, "studyProblem")->text(), "completion code");
                find<QLineEdit>(dialog, "code")->setText("C0DE");
                click(dialog, "accept");
            },
            link);
        click(window, "newStudy");
        InvitationStore store(*project);
        admitWorker(*project, store, studyOfLink(store, link.section("#study=", 1).toStdString()).value(),
                    {"W1", "", newToken()});
        QTRY_COMPARE(cellOf(window, "workers", 0), "W1");
        onDialog(&QDialog::accept);
        click(window, "closeStudy");
        QVERIFY(findStudy(store, "pilot")->closed);
    }

    void aCopyWithTheDatabaseOwnersAccountCarriesItsGuestsWork() {
        const PostgresServer database;
        const auto own = toyProject();
        const QString served = freshPath("served.crivo");
        const QString admin = database.url("admin", "study");
        const QString passwords = freshFile("passwords", "lia:secret-of-lia\n");
        const QStringList follow{"sync", own->path(), database.url("lia", "study")};
        QCOMPARE(runCrivo({"host", own->path(), admin, "--member", "lia", "--passwords", passwords}).status, 0);
        QCOMPARE(runCrivo(follow).status, 0);
        VERIFY_HAS(runCrivo({"invite", own->path(), "ana"}).messages, "database's owner");

        const Outcome joined = runCrivo({"join", admin, served, "--annotator", "lia", "--same-person"});
        QVERIFY2(joined.status == 0, qPrintable(joined.messages));
        QCOMPARE(runCrivo({"invite", served, "ana"}).status, 0);
        Project project(served);
        AnnotationController ana(project, project.roster().require("ana").id, 1);
        ana.resume();
        ana.choose(0, 1);
        QCOMPARE(runCrivo({"sync", served, admin}).status, 0);
        QCOMPARE(runCrivo(follow).status, 0);
        own->refresh();
        VERIFY_HAS(exported(*own, "annotations"), "ana,hate,yes");
    }

    // ZXing reads these three codes back. They differ in the patterns and the blocks that they have.
    void qrCodesStayAsTheyWereVerified() {
        QCryptographicHash all(QCryptographicHash::Sha256);
        for (const int length : {56, 120, 213}) {
            const QImage code = ui::qrCode(std::string(length, 'x'));
            all.addData(QByteArrayView(code.constBits(), code.sizeInBytes()));
        }
        QCOMPARE(all.result().toHex().left(16), "f2a9404a9fb225e0");
        QVERIFY(ui::qrCode(std::string(214, 'x')).isNull());
    }

    void aThreadSpeaksItsOwnLanguage() {
        const auto title = sampling::strategy(sampling::Goal::Learn).title;
        speak("de");
        const QString german = title();
        QCOMPARE_NE(german, "Learn fastest");
        {
            const ThreadLanguage english("en");
            QCOMPARE(title(), "Learn fastest");
        }
        QCOMPARE(title(), german);
        speak("en");
    }

    void aShortlistOfOpinionsGivesWhatTheWholeAuditDoes() {
        const auto project = toyProject({60});
        changeSettings(*project, leadOf(*project), {.auditShare = 0.6, .overlap = 3});
        std::vector<AnnotationController> people;
        for (const char* name : {"ana", "ben", "cy", "dee", "eve"})
            people.emplace_back(*project, enrol(*project, name), people.size());
        std::size_t found = 0;
        project->write([&] {
            sampling::Random random(people.size());
            for (int turn = 0; turn < 200; ++turn) {
                const OpinionShortlist stale = shortlistOpinions(*project);
                AnnotationController& person = people[random() % people.size()];
                person.resume();
                random() % 4 == 0 ? person.skip() : person.choose(0, static_cast<int>(random() % 2));

                const OpinionShortlist fresh = shortlistOpinions(*project);
                const auto givenWith = [&](const OpinionShortlist* shortlist) {
                    const MemberId other = people[turn % people.size()].annotator();
                    std::vector<PostKey> posts = undecidedAudits(*project, other, 99, shortlist);
                    posts.append_range(secondOpinions(*project, other, 99, Turn::Own, shortlist));
                    return posts;
                };
                const std::vector<PostKey> wanted = givenWith(nullptr);
                found += wanted.size();
                QVERIFY(givenWith(&fresh) == wanted);
                for (const PostKey post : givenWith(&stale))
                    QVERIFY(std::ranges::contains(wanted, post));
            }
        });
        QCOMPARE_GT(found, 100);
    }
};

QTEST_MAIN(ServingTest)
#include "serving_test.moc"
