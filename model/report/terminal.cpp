#include "model/report/terminal.h"

#include <cwchar>

namespace pairbench {
namespace {

constexpr int leastPlotCells = 11;
constexpr int mostPlotCells = 21;

QString padded(const QString& text, int width, bool onLeft = false) {
    const QString spaces(std::max(width - displayWidth(text), 0), ' ');
    return onLeft ? spaces + text : text + spaces;
}

QString shownText(const Text& text) {
    return printable(text.translated());
}

QString coloured(const QString& text, Verdict tone, const Screen& screen) {
    const std::array codes{"31", "35", "33", "32", "1"};
    return screen.hasColours ? "\x1b[" + QString(codes.at(static_cast<size_t>(tone))) + 'm' + text + "\x1b[0m"
                             : text;
}

// A cell is coarse, so rounding must never put a mark on the wrong side of no change or of the limit.
QString plotOf(const PresentedRow& row, const IntervalScale& scale, int cells) {
    if (!row.costRatio && !row.interval)
        return {};
    const auto nearest = [&](double ratio) { return qRound(scale.placeOf(ratio) * (cells - 1)); };
    const int zero = std::clamp(nearest(1), 3, cells - 4);
    const double limit = row.limit.value_or(1);
    const int limitCell = limit > 1   ? std::clamp(nearest(limit), zero + 2, cells - 2)
                          : limit < 1 ? std::clamp(nearest(limit), 1, zero - 2)
                                      : zero;
    const auto cellOf = [&](double ratio) {
        int cell = nearest(ratio);
        for (const auto& [mark, at] : {std::pair{1.0, zero}, {limit, limitCell}})
            cell = ratio > mark ? std::max(cell, at + 1) : std::min(cell, at - 1);
        return cell;
    };
    QString plot(cells, ' ');
    const int low = row.interval ? cellOf(row.interval->low) : 0;
    const int high = row.interval ? cellOf(row.interval->high) : -1;
    for (int cell = low; cell <= high; ++cell)
        plot[cell] = low == high             ? u'━'
                     : cell == high          ? u'┤'
                     : cell > low            ? u'─'
                     : row.interval->low > 0 ? u'├'
                                             : u'◀';
    plot[limitCell] = u'┊';
    plot[zero] = u'│';
    if (row.costRatio)
        plot[std::abs(*row.costRatio - 1) < 0.005 && low < zero && zero < high ? zero
                                                                               : cellOf(*row.costRatio)] =
            u'●';
    return plot;
}

/// The columns of the rows. A name that is too long for its own gets a line to itself.
class RowLayout {
public:
    RowLayout(const PresentedRows& table, size_t count, const Screen& screen)
        : m_table(table), m_screen(screen) {
        widen(titles());
        bool hasPlots = false;
        for (const PresentedRow& row : table.rows | std::views::take(count)) {
            widen(row);
            m_scale.include(row.costRatio, row.interval, row.limit);
            hasPlots = hasPlots || row.costRatio || row.interval;
        }
        constexpr int leastName = 6;
        const int fixed = 2 + m_values[0] + m_values[1] + 2 + 1;
        const int room = screen.columns - fixed - m_change;
        const bool draws = hasPlots && room - leastPlotCells - 1 >= leastName;
        m_plot = draws ? std::clamp(room - m_name - 1, leastPlotCells, mostPlotCells) : 0;
        m_name = std::max(std::min(m_name, room - (draws ? m_plot + 1 : 0)), leastName);
    }

    QStringList linesOfTitles() const { return linesOf(titles()); }
    QStringList linesOf(const PresentedRow& row) const {
        QStringList lines;
        const auto paint = [&](const QString& text) {
            return row.tone == Verdict::Measured ? text : coloured(text, row.tone, m_screen);
        };
        QString symbol = paint(row.symbol) + ' ';
        QString name = shownText(row.name);
        // A family has no values, so its name may take their place.
        const bool hasValues = !row.values[0].isEmpty() || !row.values[1].isEmpty();
        const int room = m_name + (hasValues ? 0 : m_values[0] + m_values[1]);
        if (displayWidth(name) > room)
            lines << std::exchange(symbol, "  ") +
                         (m_screen.lines > 0 ? fitted(std::exchange(name, {}), m_screen.columns - 3)
                                             : std::exchange(name, {}));
        QString line = symbol + padded(name, room);
        for (size_t index = 0; hasValues && index < m_values.size(); ++index)
            line += padded(shownText(row.values.at(index)), m_values.at(index), true);
        const QString change =
            fitted(shownText(row.change), m_screen.columns - 5 - m_name - m_values[0] - m_values[1]);
        const QString plot = m_plot > 0 ? plotOf(row, m_scale, m_plot) : QString();
        line += "  " + (change.isEmpty() ? change : paint(change)) +
                QString(std::max(m_change - displayWidth(change), 0) + 1, ' ') + plot;
        while (line.endsWith(' '))
            line.chop(1);
        lines << line;
        if (!row.detail.isEmpty())
            lines << foldedLines("    ", shownText(row.detail), m_screen.columns);
        return lines;
    }

private:
    PresentedRow titles() const {
        return {" ", Verdict::Measured, {}, m_table.valueTitles, m_table.changeTitle};
    }
    void widen(const PresentedRow& row) {
        m_name = std::max(m_name, row.cases > 1 ? 0 : displayWidth(shownText(row.name)));
        m_change = std::max(m_change, displayWidth(shownText(row.change)));
        for (size_t index = 0; index < m_values.size(); ++index) {
            if (const int width = displayWidth(shownText(row.values.at(index))); width > 0)
                m_values.at(index) = std::max(m_values.at(index), width + 1);
        }
    }

    const PresentedRows& m_table;
    const Screen& m_screen;
    IntervalScale m_scale;
    int m_name = 0;
    std::array<int, 2> m_values{};
    int m_change = 0;
    int m_plot = 0;
};

class TerminalPage {
public:
    enum class Notes { WithRemedies, Whole, Cut };

    TerminalPage(const Presentation& shown, const Screen& screen, const Text& hint, size_t rows, Notes notes)
        : m_screen(screen) {
        for (const Text& line : {shown.compared, shown.counts})
            addParagraph({}, line);
        for (const Text& line : shown.context)
            addParagraph({}, line);
        addGap();
        const RowLayout layout(shown.table, rows, screen);
        add(rows > 0 ? layout.linesOfTitles() : QStringList());
        for (const PresentedRow& row : shown.table.rows | std::views::take(rows))
            add(layout.linesOf(row));
        const Text rest = shown.table.restFrom(rows);
        addParagraph("  ", rest.isEmpty()
                               ? rest
                               : Text::join({rest, shown.table.unchanged.isEmpty() ? hint : Text()}, "; "));
        addParagraph("  ", shown.table.unchanged.isEmpty() ? Text()
                                                           : Text::join({shown.table.unchanged, hint}, "; "));
        addGap();
        addNotes(shown.notes, notes, hint);
        addParagraph({}, shown.verdict, shown.tone);
        QString lead = Text::tr("Next: %1").with(QString()).translated();
        for (const auto& [command, comment] : shown.next) {
            const QString line = std::exchange(lead, QString(displayWidth(lead), ' ')) + printable(command);
            const QString remark = "  # " + comment.translated();
            add({line + (comment.isEmpty() || (screen.folds && displayWidth(line + remark) >= screen.columns)
                             ? QString()
                             : remark)});
        }
    }

    const QStringList& lines() const { return m_lines; }
    /// One line stays free for the prompt.
    bool fits() const { return m_screen.lines == 0 || m_height < m_screen.lines; }

private:
    void add(const QStringList& lines) {
        m_lines << lines;
        m_height += lines.size();
    }
    void addGap() {
        if (!m_lines.isEmpty() && !m_lines.last().isEmpty())
            add({QString()});
    }
    void addParagraph(const QString& prefix, const Text& text, std::optional<Verdict> tone = {}) {
        if (text.isEmpty())
            return;
        const QStringList folded = foldedLines(prefix, shownText(text), m_screen.columns);
        m_height += folded.size();
        for (const QString& line : m_screen.folds ? folded : QStringList{prefix + shownText(text)})
            m_lines << (tone ? coloured(line, *tone, m_screen) : line);
    }
    void addNotes(const std::vector<Note>& notes, Notes how, const Text& hint) {
        constexpr size_t mostCut = 6;
        const size_t count = how == Notes::Cut && notes.size() > mostCut ? mostCut - 1 : notes.size();
        for (const Note& note : notes | std::views::take(count)) {
            const bool isReason = note.tone != Verdict::Measured;
            addParagraph(
                note.symbol + ' ',
                how == Notes::Cut && !isReason
                    ? excerpt(note.text.translated(), m_screen.columns - 4)
                    : Text::join({note.text, how == Notes::WithRemedies || (isReason && how == Notes::Whole)
                                                 ? note.remedy
                                                 : Text()},
                                 " "));
        }
        if (count < notes.size())
            addParagraph("⚠ ", Text::join({Text::tr("and %1 more").with(notes.size() - count), hint}, "; "));
    }

    const Screen& m_screen;
    QStringList m_lines;
    qsizetype m_height = 0;
};

} // namespace

QString printable(QString text) {
    std::ranges::replace_if(
        text, [](QChar letter) { return letter.category() == QChar::Other_Control; }, QChar(' '));
    return text;
}

int displayWidth(const QString& text) {
    int width = 0;
    for (const uint letter : text.toUcs4()) {
        const int columns = ::wcwidth(static_cast<wchar_t>(letter));
        width += columns < 0 ? 1 : columns;
    }
    return width;
}

QString fitted(const QString& text, int columns) {
    if (displayWidth(text) <= columns)
        return text;
    const std::u32string letters = text.toStdU32String();
    for (size_t kept = std::min<size_t>(std::max(columns, 1), letters.size()) - 1;; --kept) {
        QString cut = QString::fromStdU32String(letters.substr(0, kept - kept / 2) + U'…' +
                                                letters.substr(letters.size() - kept / 2));
        if (displayWidth(cut) <= columns || kept == 0)
            return cut;
    }
}

QStringList foldedLines(const QString& prefix, const QString& text, int columns) {
    const QString indent(displayWidth(prefix), ' ');
    QStringList lines;
    QString line;
    const int room = columns > 0 ? std::max(columns - 1 - displayWidth(prefix), 2) : INT_MAX;
    const auto endLine = [&] {
        if (line.endsWith(" ·"))
            line.chop(2);
        lines << (lines.isEmpty() ? prefix : indent) + std::exchange(line, {});
    };
    for (const QString& word : text.split(' ')) {
        if (!line.isEmpty() && displayWidth(line + ' ' + word) > room)
            endLine();
        if (line.isEmpty() && !lines.isEmpty() && word == "·")
            continue;
        line += line.isEmpty() ? "" : " ";
        // Chinese has no spaces, and a name may be longer than a line.
        for (const char32_t letter : word.toStdU32String()) {
            const QString next = QString::fromUcs4(&letter, 1);
            if (displayWidth(line + next) > room)
                endLine();
            line += next;
        }
    }
    endLine();
    return lines;
}

// Remedies make room first, then rows down to a few, then the ends of the caveats.
QStringList terminalLines(const Presentation& shown, const Screen& screen, const Text& hint) {
    using enum TerminalPage::Notes;
    constexpr size_t enoughRows = 8;
    constexpr size_t leastRows = 4;
    const std::vector<PresentedRow>& rows = shown.table.rows;
    const bool keepsAll = screen.lines == 0 || std::ranges::any_of(rows, [](const PresentedRow& row) {
                              return !row.detail.isEmpty();
                          });
    const size_t most = keepsAll ? rows.size() : std::min<size_t>(rows.size(), screen.lines);
    for (const auto& [notes, least] :
         {std::pair{WithRemedies, most}, {Whole, enoughRows}, {Cut, leastRows}}) {
        for (size_t count = most;; --count) {
            const TerminalPage page(shown, screen, hint, count, notes);
            const bool isLast = keepsAll || count <= least;
            if (page.fits() || (isLast && notes == Cut))
                return page.lines();
            if (isLast)
                break;
        }
    }
    Q_UNREACHABLE();
}

} // namespace pairbench
