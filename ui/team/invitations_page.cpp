#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

#include "ui/page_table.h"
#include "ui/team/serving.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {
namespace {

/// Starts and stops the web server, makes and revokes links, and shows who is at work.
class InvitationsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(InvitationsPage)

public:
    static QString pageTitle() { return tr("Invitations"); }

    explicit InvitationsPage(Workspace& workspace)
        : Page(workspace, pageTitle(), Project::Topic::Members), serving_(workspace.service<Serving>()) {
        header()->addWidget(invite_);
        body()->addWidget(buildServer());
        body()->addWidget(people_, 1);
        body()->addLayout(row({relink_, revoke_, Stretch(), online_}));
        setFocusProxy(toggle_);
        connect(people_, &QTableWidget::currentCellChanged, this, [this] { enableActions(); });
        connect(reach_, &QComboBox::currentIndexChanged, this, [this] { showServer(); });
        connect(&clock_, &QTimer::timeout, this, [this] { invalidate(); });
        clock_.setSingleShot(true);
    }

private:
    enum Reach { ThisComputer, LocalNetwork, OwnCertificate, Proxy };

    QWidget* buildServer() {
        reach_->addItems({tr("This computer only"), tr("The local network"), tr("Anywhere, with my certificate"),
                          tr("Anywhere, through a reverse proxy")});
        port_->setRange(0, 65535);
        port_->setSpecialValueText(tr("any"));
        port_->setAccessibleName(tr("Port"));
        url_->setAccessibleName(tr("The page's address"));
        url_->setPlaceholderText("https://label.example.org");
        state_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        const QSettings settings;
        reach_->setCurrentIndex(std::clamp(settings.value("serving/reach").toInt(), 0, reach_->count() - 1));
        port_->setValue(settings.value("serving/port", usualPort).toInt());
        url_->setText(settings.value("serving/url").toString());
        return card(column({label(tr("Labelling in a browser"), "heading"),
                            row({reach_, url_, label(tr("Port")), port_, Stretch(), toggle_}, 10), state_},
                           10));
    }

    void refresh() override {
        showServer();
        workspace().read(
            runner(),
            [](const Project& project, const Progress&) { return readInvitations(project, InvitationStore(project)); },
            [this](std::vector<Invitation> invitations) { showPeople(std::move(invitations)); });
        if (serving_.server())
            clock_.start(std::chrono::seconds(2));
    }

    void showServer() {
        const web::WebServer* server = serving_.server();
        for (QWidget* setting : std::initializer_list<QWidget*>{reach_, port_, url_})
            setting->setEnabled(!server);
        url_->setVisible(reach_->currentIndex() >= OwnCertificate);
        toggle_->setText(server ? tr("Stop serving") : tr("Start serving"));
        QStringList lines{server ? tr("Serving at %1, for as long as this project is open.").arg(server->url())
                                 : tr("People whom you invite label on any computer or phone, with nothing to install. "
                                      "They get only their own posts.")};
        if (server && reach_->currentIndex() == LocalNetwork)
            lines << tr("Browsers will warn that they do not know the certificate. It is Crivo's if its SHA-256 "
                        "fingerprint is:")
                  << server->fingerprint();
        state_->setText(lines.join('\n'));
        enableActions();
    }

    void showPeople(std::vector<Invitation> invitations) {
        invitations_ = std::move(invitations);
        QList<QStringList> rows;
        for (const Invitation& each : invitations_)
            rows.append({qt(each.member.name), each.standing(), each.lastSeen.isValid() ? moment(each.lastSeen) : "–",
                         QLocale().toString(each.labelled), QLocale().toString(each.setAside)});
        if (rows == rows_ && people_->columnCount() > 0)
            return;
        rows_ = rows;
        fill(people_, {tr("Name"), tr("State"), tr("Last seen"), tr("Labelled"), tr("Set aside")}, rows);
        people_->setColumnWidth(1, 140);
        people_->setColumnWidth(2, 200);
        if (people_->currentRow() < 0)
            people_->selectRow(0);
        online_->setText(tr("Online: %L1").arg(std::ranges::count_if(invitations_, &Invitation::isOnline)));
        enableActions();
    }

    std::optional<Invitation> selected() const {
        const int line = people_->currentRow();
        return line >= 0 && line < std::ssize(invitations_) ? std::optional(invitations_[line]) : std::nullopt;
    }

    void enableActions() {
        invite_->setEnabled(serving_.server());
        relink_->setEnabled(serving_.server() && selected());
        revoke_->setEnabled(selected() && !selected()->revoked);
    }

    void toggleServer() {
        banner()->attempt([&] { serving_.server() ? serving_.stop() : start(); });
        invalidate();
    }

    void start() {
        const int reach = reach_->currentIndex();
        web::ServerOptions options{.port = port_->value()};
        if (reach == LocalNetwork || reach == OwnCertificate)
            options.address = "0.0.0.0";
        if (reach >= OwnCertificate)
            options.url = url_->text().trimmed();
        if (reach >= OwnCertificate && options.url.isEmpty())
            throw Error(tr("Enter the address at which annotators will find the page."));
        if (reach == OwnCertificate) {
            options.certificate = QFileDialog::getOpenFileName(this, tr("The certificate chain"));
            if (!options.certificate.isEmpty())
                options.key =
                    QFileDialog::getOpenFileName(this, tr("Its private key"), QFileInfo(options.certificate).path());
            if (options.key.isEmpty())
                return;
        }
        serving_.start(options);
        QSettings settings;
        settings.setValue("serving/reach", reach);
        settings.setValue("serving/port", port_->value());
        settings.setValue("serving/url", url_->text());
    }

    void inviteSomeone() {
        if (const auto name = askText(this, tr("Invite someone"), tr("Their name, as it will appear in exports:")))
            makeLink(name->toStdString());
    }

    void makeLink(const std::string& name) {
        const Member* known = project().roster().find(name);
        const auto isTheirs = [&](const Invitation& each) { return each.member.id == known->id && !each.revoked; };
        if (known && std::ranges::any_of(invitations_, isTheirs) &&
            !confirm(this, tr("Replace the link?"), tr("The link that %1 has now will stop working.").arg(name),
                     tr("Replace")))
            return;
        QString link;
        banner()->attempt([&] {
            InvitationStore store(project());
            link = invite(project(), store, name, serving_.url());
        });
        invalidate();
        if (!link.isEmpty())
            showLink(this, tr("The link for %1").arg(name),
                     tr("Whoever has it labels under this name, so send it privately. Crivo cannot show it again."),
                     link, true);
    }

    void revoke() {
        const Member member = selected()->member;
        if (confirm(this, tr("Revoke the link?"),
                    tr("%1 can then see no more posts. Their answers stay.").arg(member.name), tr("Revoke")))
            banner()->attempt([&] {
                InvitationStore store(project());
                revokeInvitation(project(), store, member.id);
            });
        invalidate();
    }

    Serving& serving_;
    std::vector<Invitation> invitations_;
    QList<QStringList> rows_;
    QTimer clock_;
    QComboBox* reach_ = comboBox("reach", tr("From where the page can be reached"));
    QLineEdit* url_ = named("pageUrl", new QLineEdit);
    QSpinBox* port_ = named("port", new QSpinBox);
    QLabel* state_ = named("servingState", paragraph({}, "muted"));
    QLabel* online_ = named("online", label({}, "muted"));
    QTableWidget* people_ = table("invited");
    QPushButton* toggle_ = button("serve", {}, [this] { toggleServer(); }, "primary");
    QPushButton* invite_ = button("invite", tr("Invite someone…"), [this] { inviteSomeone(); });
    QPushButton* relink_ = button("newLink", tr("New link…"), [this] { makeLink(selected()->member.name); });
    QPushButton* revoke_ = button("revoke", tr("Revoke…"), [this] { revoke(); });
};

const bool registered = listPage<InvitationsPage>(Section::Team, 24, "invitations");

} // namespace
} // namespace crivo::ui
