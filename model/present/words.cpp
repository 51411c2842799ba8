#include "model/present/words.h"

#include "model/present/geometry.h"

#include <cstdio>

namespace tw::sim {

std::string Words::digitsOf(double number) const {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.16g", number);
    return digits.data();
}

std::string Words::say(const Phrase& said) const {
    // In one pass, so that a "%2" in a designer's own name stays as it is.
    const std::string text = translated(said.text);
    std::string result;
    for (size_t at = 0; at < text.size(); ++at) {
        const auto place = size_t(text[at + 1] - '1');
        if (text[at] != '%' || place >= said.arguments.size()) {
            result += text[at];
            continue;
        }
        const Name* name = std::get_if<Name>(&said.arguments[place]);
        result += name ? labelOf(*name) : std::get<std::string>(said.arguments[place]);
        ++at;
    }
    return result;
}

std::string Words::figure(double number) const {
    return digitsOf(number == std::trunc(number) ? number : std::round(number * 100) / 100);
}

std::string Words::list(const std::vector<std::string>& items) const {
    std::string text;
    for (const std::string& item : items)
        text += text.empty() ? item : say(", ") + item;
    return text;
}

std::string Words::seconds(Tick ticks) const {
    return say("%1 s", figure(double(ticks) / TicksPerSecond));
}

std::string Words::speed(Length perTick) const {
    return say("%1 cells/s", figure(cellsOf(perTick * TicksPerSecond)));
}

std::string Words::share(Amount part, Amount whole) const {
    return say("%1 / %2", figure(part), figure(whole));
}

std::string clockOf(Tick ticks) {
    const int64_t seconds = ticks / TicksPerSecond;
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

} // namespace tw::sim
