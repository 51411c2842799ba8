#pragma once

// Only for the test in tests/model/format_1, a folder that never changes.
#include "tests/support/games.h"
