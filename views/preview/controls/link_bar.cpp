#include "views/preview/controls/link_bar.h"

#include "model/net/host.h"
#include "views/style/theme.h"

#include <QPushButton>

namespace tw {

LinkBar::LinkBar(net::Session& session) {
    setObjectName("banner");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 6, 4);
    const auto addLabel = [row](const QString& text, int stretch) {
        auto* label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        row->addWidget(label, stretch);
        return label;
    };
    const auto addFact = [&](const QString& name, const QString& value) {
        addLabel(name, 0);
        QLabel* label = addLabel(value, 0);
        QFont bold = label->font();
        bold.setBold(true);
        label->setFont(bold);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        describe(label, tr("%1 for the guest").arg(name), tr("The guest types this into Play > Join"));
        row->addSpacing(12);
    };
    const auto* host = qobject_cast<net::Host*>(&session);
    if (host) {
        addFact(tr("Address"), host->endpoint().text());
        addFact(tr("Code"), host->code());
    }
    QLabel* status = addLabel(session.status(), 1);
    status->setAccessibleName(tr("State of the link"));
    status->setWordWrap(true);
    auto* close = new QPushButton(host ? tr("Stop Hosting") : tr("Leave"));
    close->setFocusPolicy(Qt::TabFocus);
    describe(close, close->text());
    row->addWidget(close);
    connect(&session, &net::Session::statusChanged, status, [status, &session] { status->setText(session.status()); });
    connect(close, &QPushButton::clicked, this, &LinkBar::closeRequested, Qt::QueuedConnection);
}

} // namespace tw
