#pragma once

#include <QString>

#include <stdexcept>

namespace tw {

/// An edit that would lose something or leave a wrong value. Whoever catches it knows the file.
class EditRefused : public std::runtime_error {
public:
    explicit EditRefused(const QString& reason) : std::runtime_error(reason.toStdString()) {}
};

} // namespace tw
