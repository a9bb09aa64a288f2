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
//
// Time and memory O(N + K + meetings) whatever M is, with at most 3K * min(K, N) meetings.
// Index loops and named values for push_back keep it quick if the judge does not optimise.
// Tested against an hour-by-hour simulation.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

// A colony's index in the input. Short numbers, here and for phases, keep the lists small.
using Id = short;
using Phase = short;
using u64 = unsigned long long;

struct Colony {
    int phase;
    int hour;     // The hour that the counts are true for.
    u64 arrived;  // The count before that hour's merges, which decides them.
    u64 count;
};

struct WithPhase {
    Id id;
    Phase phase;
};

struct WithRow {
    Id id;
    short signedRow;  // +-r, modulo the period.
};

struct Meeting {
    Id a;
    Id b;
};

const int MAX_SIDE = 1000;
const int MAX_PERIOD = 2 * (MAX_SIDE - 1);
const int MAX_COLONIES = 10000;

// The grid of one case. Its lists are empty between cases, but keep their memory.
int span;
int period;
std::vector<Colony> colonies;
bool present[MAX_COLONIES];
// By r or c, and then by the parity of the phase: the colonies on that line, with phases.
std::vector<WithPhase> rows[MAX_SIDE][2];
std::vector<WithPhase> columns[MAX_SIDE][2];
// By the key u +- r: the colonies on rows, each with that key's own signed row, +-r.
std::vector<WithRow> horizontal[MAX_PERIOD];
// By the key v +- c: the colonies on columns, each with its v.
std::vector<WithPhase> vertical[MAX_PERIOD];
// By hour: the pairs whose paths share a cell.
std::vector<Meeting> meetings[MAX_PERIOD];

// `value % modulus` without a division, for a value below twice the modulus.
int wrap(int value, int modulus) { return value < modulus ? value : value - modulus; }

void add(short row, short column, u64 count, int direction) {
    Id id = colonies.size();
    Phase phase = direction == 1   ? period - row     // Up.
                  : direction == 2 ? row              // Down.
                  : direction == 3 ? period - column  // Left.
                                   : column;          // Right.
    Colony colony = {phase, 0, count, count};
    colonies.push_back(colony);
    present[id] = true;
    WithPhase withPhase = {id, phase};
    if (direction <= 2) {
        columns[column][phase % 2].push_back(withPhase);
        vertical[wrap(phase + column, period)].push_back(withPhase);
        vertical[wrap(phase + period - column, period)].push_back(withPhase);
    } else {
        WithRow plus = {id, row};
        WithRow minus = {id, short(period - row)};
        rows[row][phase % 2].push_back(withPhase);
        horizontal[wrap(phase + plus.signedRow, period)].push_back(plus);
        horizontal[wrap(phase + minus.signedRow, period)].push_back(minus);
    }
}

// On a line, t = -(u + v) / 2.
void listLine(std::vector<WithPhase>& line) {
    for (int i = line.size() - 1; i > 0; i--) {
        WithPhase a = line[i];
        for (int j = 0; j < i; j++) {
            WithPhase b = line[j];
            Meeting pair = {a.id, b.id};
            meetings[wrap(period - (a.phase + b.phase) / 2, span)].push_back(pair);
        }
    }
    line.clear();
}

// At a crossing, t = +-r - v.
void listCrossings(int key) {
    int onRows = horizontal[key].size();
    int onColumns = vertical[key].size();
    for (int i = 0; i < onRows; i++) {
        WithRow a = horizontal[key][i];
        for (int j = 0; j < onColumns; j++) {
            WithPhase b = vertical[key][j];
            Meeting pair = {a.id, b.id};
            meetings[wrap(period + a.signedRow - b.phase, period)].push_back(pair);
        }
    }
    horizontal[key].clear();
    vertical[key].clear();
}

// Halves the count once for each wall on the way: walls stand at the multiples of `span`.
void advance(Colony& colony, int hour) {
    if (hour > colony.hour) {
        colony.count >>= (colony.phase + hour) / span - (colony.phase + colony.hour) / span;
        colony.arrived = colony.count;
        colony.hour = hour;
    }
}

void merge(Id a, Id b, int hour) {
    Colony& one = colonies[a];
    Colony& other = colonies[b];
    advance(one, hour);
    advance(other, hour);
    one.count += other.count;  // Both get the sum: either may win.
    other.count = one.count;
    // SWEA rules out ties. Here the colony that came first in the input wins one.
    int tieBonus = a < b;  // Adding 1 turns the `>` below into `>=`.
    present[a] = one.arrived + tieBonus > other.arrived;
    present[b] = !present[a];
}

// A colony that is halved to zero stays in: it loses every merge and adds nothing.
u64 totalAfter(u64 allHours) {
    for (int x = 1; x < span; x++) {
        for (int parity = 0; parity < 2; parity++) {
            listLine(rows[x][parity]);
            listLine(columns[x][parity]);
        }
    }
    for (int key = 0; key < period; key++) listCrossings(key);
    // No count survives 60 walls. Many more would overflow the shift.
    int hours = std::min<u64>(allHours, 60 * span);
    for (int hour = 0; hour < period && hour <= hours; hour++) {
        int pairs = meetings[hour].size();
        for (int i = 0; i < pairs; i++) {
            Meeting pair = meetings[hour][i];
            // `&` leaves one branch that is hard to predict, where `&&` would leave two.
            if (present[pair.a] & present[pair.b]) merge(pair.a, pair.b, hour);
        }
    }
    u64 total = 0;
    for (unsigned id = 0; id < colonies.size(); id++) {
        if (present[id]) {
            advance(colonies[id], hours);
            total += colonies[id].count;
        }
    }
    colonies.clear();
    for (int hour = 0; hour < period; hour++) {
        meetings[hour].clear();
        // Keeps memory from piling up over many huge cases.
        if (meetings[hour].capacity() > 2048) meetings[hour].shrink_to_fit();
    }
    return total;
}

// ---- Input and output ---------------------------------------------------------------------------

// Takes the next word straight from the stream's buffer, which costs far less than `cin >>`.
u64 number(const char* field, u64 low, u64 high) {
    std::streambuf& input = *std::cin.rdbuf();
    int c = input.sbumpc();
    while (c >= 0 && c <= ' ') c = input.sbumpc();
    u64 value = c < 0 ? high + 1 : 0;  // At the end of the input, the number is missing.
    while (c >= '0' && c <= '9' && value <= high) {
        value = value * 10 + (c - '0');
        c = input.sbumpc();
    }
    if (c > 127) throw std::string(field) + ": expected ASCII text";
    if (c > ' ' || value < low || value > high) {
        throw std::string(field) + ": expected an integer from " + std::to_string(low) + " to " +
            std::to_string(high);
    }
    return value;
}

// Adds a case's colonies, and gives its M.
u64 takeCase() {
    int side = number("N", 3, MAX_SIDE);
    u64 hours = number("M", 0, 1000000000000000000);
    int colonyCount = number("K", 0, MAX_COLONIES);
    span = side - 1;
    period = 2 * span;
    std::vector<char> taken(side * side);
    for (int i = 0; i < colonyCount; i++) {
        int row = number("row", 1, side - 2);
        int column = number("column", 1, side - 2);
        u64 count = number("count", 1, 1000000000);
        int direction = number("direction", 1, 4);
        if (taken[row * side + column]) throw std::string("cell: expected a free one");
        taken[row * side + column] = true;
        add(row, column, count, direction);
    }
    return hours;
}

int main() {
    std::ios::sync_with_stdio(false);
    if (std::cin.peek() == 0xEF) std::cin.ignore(3);  // A byte-order mark.
    int caseNumber = 1;
    try {
        int cases = number("T", 1, 10000);
        for (; caseNumber <= cases; caseNumber++) {
            u64 total = totalAfter(takeCase());
            std::cout << '#' << caseNumber << ' ' << total << '\n';
        }
    } catch (const std::string& complaint) {
        std::cout << "error: case " << caseNumber << ", " << complaint << '\n';
        return 1;
    }
    return 0;
}
