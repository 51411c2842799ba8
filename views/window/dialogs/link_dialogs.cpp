#include "views/window/dialogs/link_dialogs.h"

#include "model/net/guest.h"
#include "model/net/host.h"
#include "model/net/portable_level.h"
#include "views/panels/common/form_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/window/main_window.h"

#include <QNetworkInterface>
#include <QProgressDialog>
#include <QSettings>

namespace tw {
namespace {

struct LinkDialogs {
    Q_DECLARE_TR_FUNCTIONS(LinkDialogs)
};

/// This machine's addresses, with the one that only it can reach last.
QStringList ownAddresses() {
    QStringList addresses;
    for (const QHostAddress& address : QNetworkInterface::allAddresses())
        if (address.protocol() == QAbstractSocket::IPv4Protocol && !address.isLoopback())
            addresses.append(address.toString());
    return addresses << QHostAddress(QHostAddress::LocalHost).toString();
}

} // namespace

void askToHost(EditorTab& tab) {
    FormDialog form(LinkDialogs::tr("Host"), LinkDialogs::tr("Host"), &tab);
    form.addWide(noteLabel(LinkDialogs::tr("A friend on your local network can join as player 2, with the address and "
                                           "a code that appear next. The link is not encrypted.")));
    if (!net::hasSecondPlayer(tab.level()))
        form.addWide(noteLabel(LinkDialogs::tr("This level has no player 2 yet, so the guest can only watch.")));
    const QComboBox* address = form.addChoice(LinkDialogs::tr("Address"), ownAddresses());
    QSpinBox* port = form.addNumber(LinkDialogs::tr("Port"), net::Endpoint::UsualPort, 0, 65535);
    port->setSpecialValueText(LinkDialogs::tr("Any free port"));
    while (form.exec() == QDialog::Accepted) {
        auto host = std::make_unique<net::Host>(net::newJoinCode());
        if (host->listen({address->currentText(), quint16(port->value())})) {
            tab.share(std::move(host));
            return tab.play();
        }
        showFailure(&tab, LinkDialogs::tr("Cannot Host"), host->status());
    }
}

void askToJoin(MainWindow& window) {
    FormDialog form(LinkDialogs::tr("Join"), LinkDialogs::tr("Join"), &window);
    form.addWide(noteLabel(LinkDialogs::tr("Type what the host's window shows. The level comes from the host.")));
    const QLineEdit* address = form.addText(LinkDialogs::tr("Address"), QSettings().value("lastHost").toString());
    const QLineEdit* code = form.addText(LinkDialogs::tr("Code"), {}, true);
    while (form.exec() == QDialog::Accepted) {
        const std::optional<net::Endpoint> endpoint = net::Endpoint::parsed(address->text());
        if (!endpoint) {
            showFailure(&window, LinkDialogs::tr("Cannot Join"),
                        LinkDialogs::tr("An address looks like 192.168.1.20:47800."));
            continue;
        }
        QSettings().setValue("lastHost", endpoint->text());
        auto guest = std::make_unique<net::Guest>(*endpoint, code->text(), window.workspace().games);
        guest->join();
        QProgressDialog calling(guest->status(), LinkDialogs::tr("Cancel"), 0, 0, &window);
        calling.setWindowTitle(LinkDialogs::tr("Join"));
        QObject::connect(guest.get(), &net::Session::runBegan, &calling, &QDialog::accept);
        QObject::connect(guest.get(), &net::Session::ended, &calling, &QDialog::accept);
        if (calling.exec() != QDialog::Accepted)
            continue;
        if (guest->run().playable && guest->isLinked()) {
            EditorTab* tab = window.addTab(guest->run().level);
            return tab->share(std::move(guest));
        }
        showFailure(&window, LinkDialogs::tr("Cannot Join"), guest->status());
    }
}

} // namespace tw
