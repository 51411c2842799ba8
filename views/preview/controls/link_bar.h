#pragma once

#include "model/net/session.h"

#include <QFrame>

namespace tw {

/// Says how a game on two machines stands, and on the host what the guest must type.
class LinkBar : public QFrame {
    Q_OBJECT

public:
    explicit LinkBar(net::Session& session);

signals:
    void closeRequested();
};

} // namespace tw
