#pragma once

#include <QPoint>
#include <QRect>
#include <QVarLengthArray>

#include <bit>
#include <cstdint>

namespace modelgrove::levels {

/// A set of cells, with 64 of a row in each word, so that whole-grid questions take few steps. Grids that are combined
/// must have one size.
class BitGrid
{
public:
    using Word = std::uint64_t;

    BitGrid() = default;
    explicit BitGrid(QSize size);
    BitGrid(QSize size, const QRect &filled) : BitGrid(size) { fill(filled, true); }

    QSize size() const { return {m_width, m_height}; }
    QRect rect() const { return {0, 0, m_width, m_height}; }
    bool isInside(QPoint cell) const
    {
        return unsigned(cell.x()) < unsigned(m_width) && unsigned(cell.y()) < unsigned(m_height);
    }
    /// False outside the grid.
    bool has(QPoint cell) const { return isInside(cell) && (row(cell.y())[cell.x() >> 6] >> (cell.x() & 63) & 1) != 0; }
    /// Does nothing outside the grid.
    void set(QPoint cell, bool on = true)
    {
        if (!isInside(cell))
            return;
        Word &word = row(cell.y())[cell.x() >> 6];
        const Word bit = Word(1) << (cell.x() & 63);
        word = on ? word | bit : word & ~bit;
    }
    void fill(const QRect &area, bool on);

    bool isEmpty() const;
    int count() const;
    bool hasAny(const QRect &area) const;
    /// False if the area leaves the grid.
    bool hasAll(const QRect &area) const;
    /// Null if it is empty.
    QRect bounds() const;

    /// The cells whose neighbour at this offset is in the set. `dx` is -1, 0 or 1.
    BitGrid beside(int dx, int dy) const;
    /// With all eight neighbours of each cell; and only the cells that have all eight.
    BitGrid grown() const;
    BitGrid shrunk() const;
    /// Left and right change places, or top and bottom.
    BitGrid mirrored(Qt::Orientation direction) const;

    BitGrid &operator&=(const BitGrid &other);
    BitGrid &operator|=(const BitGrid &other);
    BitGrid &operator^=(const BitGrid &other);
    BitGrid &operator-=(const BitGrid &other);
    BitGrid operator~() const { return BitGrid(size(), rect()) -= *this; }
    friend BitGrid operator&(BitGrid a, const BitGrid &b)
    {
        a &= b;
        return a;
    }
    friend BitGrid operator|(BitGrid a, const BitGrid &b)
    {
        a |= b;
        return a;
    }
    friend BitGrid operator^(BitGrid a, const BitGrid &b)
    {
        a ^= b;
        return a;
    }
    friend BitGrid operator-(BitGrid a, const BitGrid &b)
    {
        a -= b;
        return a;
    }
    friend bool operator==(const BitGrid &, const BitGrid &) = default;

    /// Row by row from the top left.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (int y = 0; y < m_height; ++y) {
            for (int index = 0; index < m_stride; ++index) {
                for (Word word = row(y)[index]; word != 0; word &= word - 1)
                    visit(QPoint(index * 64 + std::countr_zero(word), y));
            }
        }
    }

    /// The bits past the last cell of a row must stay 0.
    int wordsPerRow() const { return m_stride; }
    const Word *row(int y) const { return m_words.data() + std::ptrdiff_t(y) * m_stride; }
    Word *row(int y) { return m_words.data() + std::ptrdiff_t(y) * m_stride; }

private:
    static constexpr qsizetype InPlace = 64;

    struct Words : QVarLengthArray<Word, InPlace>
    {
        using QVarLengthArray::QVarLengthArray;
        Words() = default;
        Words(const Words &) = default;
        Words(Words &&) = default;
        Words &operator=(const Words &) = default;
        /// That of Qt 6.4 leaks the heap block that it replaces.
        Words &operator=(Words &&other) noexcept
        {
            clear();
            if (capacity() > InPlace)
                squeeze();
            QVarLengthArray::operator=(std::move(other));
            return *this;
        }
    };

    int m_width = 0;
    int m_height = 0;
    int m_stride = 0;
    Words m_words;
};

/// North, east, south and west.
inline constexpr QPoint Directions[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

} // namespace modelgrove::levels
