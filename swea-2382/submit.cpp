// SWEA 2382, Microbe Isolation, in C++14, because SWEA does not offer Rust:
// https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV597vbqAH0DFAVl
//
// The winner of a merge keeps its direction, so no colony ever leaves the path it started on.
// Unfold that path into a loop of period = 2 * span hours, where span = N - 1. A colony's phase
// is its place on the loop: x when it heads down or right, period - x on the way back.
//
// All paths repeat after one period, so every merge happens in the first. Modulo the period:
// - two colonies on one line, with phases u and v, meet at hour t when u + v + 2t = 0;
// - one on row r and one on column c meet when u + t = +-c and v + t = +-r, so u +- r = v +- c.
// List those meetings, replay them in order, and halve a count only when it is next needed.
// SWEA rules out ties. Here the colony that came first in the input wins one.
//
// Time and memory O(N + K + meetings) whatever M is, with at most 3K * min(K, N) meetings.
// It trusts the judge's input. Tested against the hour-by-hour simulation.

#include <algorithm>
#include <iostream>
#include <vector>

struct Colony {
    int phase;
    int hour;     // The hour that the counts are true for.
    int arrived;  // The count before that hour's merges, which decides them.
    int count;

    // Halves the count once for each wall on the way: walls stand at the multiples of `span`.
    void advance(int until, int span) {
        int walls = (phase + until) / span - (phase + hour) / span;
        count >>= std::min(walls, 30);
        if (until != hour) arrived = count;
        hour = until;
    }
};

// A colony's index in the input. Short numbers keep the lists small.
using Id = short;

struct Entry {
    Id id;
    short place;
};

struct Meeting {
    Id a;
    Id b;
};

// `value % modulus` without a division, for a value below twice the modulus.
int wrap(int value, int modulus) { return value < modulus ? value : value - modulus; }

// The grid of one case. Its lists are empty between cases, but keep their memory.
class Dish {
    int span = 0;
    int period = 0;
    std::vector<Colony> colonies;
    // By row or column and by parity of phase: each colony there, with its phase.
    std::vector<std::vector<Entry>> lines;
    // By u +- r or v +- c: the vertical colonies with v, and the horizontal ones with +-r.
    std::vector<std::vector<Entry>> vertical, horizontal;
    // By hour: the pairs whose paths share a cell.
    std::vector<std::vector<Meeting>> meetings;

    // Solves the header's equations for t: -(u + v) / 2 on a line, and +-r - v at a crossing.
    void listMeetings() {
        for (std::vector<Entry>& line : lines) {
            while (!line.empty()) {
                Entry a = line.back();
                line.pop_back();
                for (Entry b : line) {
                    meetings[wrap(period - (a.place + b.place) / 2, span)].push_back({a.id, b.id});
                }
            }
        }
        for (int key = 0; key < period; key++) {
            for (Entry a : vertical[key]) {
                for (Entry b : horizontal[key]) {
                    meetings[wrap(period + b.place - a.place, period)].push_back({a.id, b.id});
                }
            }
            vertical[key].clear();
            horizontal[key].clear();
        }
    }

public:
    void resize(int side) {
        span = side - 1;
        period = 2 * span;
        lines.resize(2 * period);
        vertical.resize(period);
        horizontal.resize(period);
        meetings.resize(period);
    }

    // Directions 1 to 4 are up, down, left and right.
    void add(int row, int column, int count, int direction) {
        Id id = static_cast<Id>(colonies.size());
        bool sideways = direction > 2;
        int along = sideways ? column : row;
        int line = sideways ? row : column;
        short phase = static_cast<short>(direction % 2 == 0 ? along : period - along);
        colonies.push_back({phase, 0, count, count});
        lines[4 * line + 2 * sideways + phase % 2].push_back({id, phase});
        // A colony on the other axis stands on this line at two phases, +line and -line.
        for (int image : {line, period - line}) {
            short place = sideways ? static_cast<short>(image) : phase;
            (sideways ? horizontal : vertical)[wrap(phase + image, period)].push_back({id, place});
        }
    }

    // A colony that is halved to zero stays in: it loses every merge and adds nothing.
    int totalAfter(int hours) {
        listMeetings();
        std::vector<char> present(colonies.size(), true);
        for (int hour = 1; hour < period && hour <= hours; hour++) {
            for (Meeting meeting : meetings[hour]) {
                if (present[meeting.a] & present[meeting.b]) {
                    Colony& one = colonies[meeting.a];
                    Colony& other = colonies[meeting.b];
                    one.advance(hour, span);
                    other.advance(hour, span);
                    one.count = other.count = one.count + other.count;
                    int tieBreak = meeting.a < meeting.b;
                    present[meeting.a] = one.arrived + tieBreak > other.arrived;
                    present[meeting.b] = !present[meeting.a];
                }
            }
        }
        int total = 0;
        for (std::size_t id = 0; id < colonies.size(); id++) {
            if (present[id]) {
                colonies[id].advance(hours, span);
                total += colonies[id].count;
            }
        }
        for (std::vector<Meeting>& pairs : meetings) pairs.clear();
        colonies.clear();
        return total;
    }
};

// Takes the digits straight from the stream's buffer, which costs far less than `cin >>`.
int nextNumber(std::streambuf& input) {
    int symbol = input.sbumpc();
    while (symbol >= 0 && (symbol < '0' || symbol > '9')) symbol = input.sbumpc();
    int value = 0;
    for (; symbol >= '0' && symbol <= '9'; symbol = input.sbumpc()) {
        value = value * 10 + (symbol - '0');
    }
    return value;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::streambuf& input = *std::cin.rdbuf();
    Dish dish;
    int cases = nextNumber(input);
    for (int number = 1; number <= cases; number++) {
        dish.resize(nextNumber(input));
        int hours = nextNumber(input);
        for (int left = nextNumber(input); left > 0; left--) {
            int row = nextNumber(input);
            int column = nextNumber(input);
            int count = nextNumber(input);
            int direction = nextNumber(input);
            dish.add(row, column, count, direction);
        }
        std::cout << '#' << number << ' ' << dish.totalAfter(hours) << '\n';
    }
    return 0;
}
