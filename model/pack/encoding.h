#pragma once

#include "model/pack/members.h"

// A pack's values as bytes. A number takes seven bits a byte, lowest first; a list has its length before it.
namespace tw::packing {

template <typename T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;
template <typename T>
concept Optional = requires(T value) {
    value.has_value();
};
template <typename T>
concept Variant = requires(T value) {
    value.valueless_by_exception();
};
template <typename T>
concept Map = requires {
    typename T::mapped_type;
};
template <typename T>
concept Growing = requires(T list) {
    list.clear();
};

constexpr int BitsInByte = 7;
constexpr uint8_t MoreFollows = 1 << BitsInByte;

class Writer {
public:
    template <typename T>
    void write(const T& value) {
        if constexpr (Number<T> && sizeof(T) == 1) {
            bytes.push_back(char(value));
        } else if constexpr (Number<T>) {
            auto rest = uint64_t(value);
            for (; rest >= MoreFollows; rest >>= BitsInByte)
                bytes.push_back(char(rest | MoreFollows));
            bytes.push_back(char(rest));
        } else if constexpr (Optional<T>) {
            write(value.has_value());
            if (value)
                write(*value);
        } else if constexpr (Variant<T>) {
            write(value.index());
            std::visit([this](const auto& held) { write(held); }, value);
        } else if constexpr (std::ranges::range<T>) {
            if constexpr (Growing<T>)
                write(value.size());
            for (const auto& item : value)
                write(item);
        } else if constexpr (requires { value.second; }) {
            write(value.first);
            write(value.second);
        } else {
            std::apply([this](const auto&... member) { (write(member), ...); }, membersOf(value));
        }
    }

    std::string bytes;
};

/// Throws a PackError where the bytes cannot be those of the type.
class Reader {
public:
    explicit Reader(std::string_view bytes) : m_rest(bytes) {}

    std::string_view rest() const { return m_rest; }
    static void require(bool holds) {
        if (!holds)
            throw PackError("the pack is damaged");
    }

    template <typename T>
    T read() {
        T value{};
        fill(value);
        return value;
    }

private:
    template <typename T>
    void fill(T& value) {
        if constexpr (Number<T>) {
            value = T(sizeof(T) == 1 ? nextByte() : nextNumber());
        } else if constexpr (Optional<T>) {
            if (read<bool>())
                value = read<typename T::value_type>();
        } else if constexpr (Variant<T>) {
            fillAlternative(value, nextNumber());
        } else if constexpr (Map<T>) {
            for (uint64_t left = nextNumber(); left > 0; --left)
                fill(value[read<typename T::key_type>()]);
        } else if constexpr (Growing<T>) {
            for (uint64_t left = nextNumber(); left > 0; --left)
                value.push_back(read<typename T::value_type>());
        } else if constexpr (std::ranges::range<T>) {
            for (auto& item : value)
                fill(item);
        } else {
            std::apply([this](auto&... member) { (fill(member), ...); }, membersOf(value));
        }
    }

    template <size_t Index = 0, typename T>
    void fillAlternative(T& variant, uint64_t index) {
        require(index < std::variant_size_v<T>);
        if (index == Index)
            variant = read<std::variant_alternative_t<Index, T>>();
        else if constexpr (Index + 1 < std::variant_size_v<T>)
            fillAlternative<Index + 1>(variant, index);
    }

    uint8_t nextByte() {
        require(!m_rest.empty());
        const auto byte = uint8_t(m_rest.front());
        m_rest.remove_prefix(1);
        return byte;
    }

    uint64_t nextNumber() {
        uint64_t number = 0;
        for (int shift = 0;; shift += BitsInByte) {
            require(shift < 64);
            const uint8_t byte = nextByte();
            number |= uint64_t(byte % MoreFollows) << shift;
            if (byte < MoreFollows)
                return number;
        }
    }

    std::string_view m_rest;
};

} // namespace tw::packing
