#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace tw::test {

using SuiteMaker = std::unique_ptr<QObject> (*)();
bool addSuite(SuiteMaker maker);

} // namespace tw::test

/// Adds a Qt Test class to the program that this file is built into.
#define TW_SUITE(Class)                                                                                                \
    [[maybe_unused]] static const bool added##Class =                                                                  \
        tw::test::addSuite([]() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
