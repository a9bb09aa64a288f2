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
// It keeps to plain arrays, which stay quick even if the judge does not optimise.
// Tested against an hour-by-hour simulation.

#include <iostream>

// Ten times the judge's limits. The part of an array that a case leaves alone costs nothing.
const int MAX_SIDE = 1000;
const int MAX_COLONIES = 10000;
const int MAX_PERIOD = 2 * (MAX_SIDE - 1);

// A colony's index in the input. Short numbers, here and for phases, keep the lists small.
using Id = short;
using Phase = short;

struct Colony {
    int phase;
    int hour;     // The hour that the counts are true for.
    int arrived;  // The count before that hour's merges, which decides them.
    int count;
};

// One link of a list of colonies.
struct Entry {
    Id id;
    Phase phase;  // In the `horizontal` lists, this is the signed row +-r instead.
    Entry* next;
};

struct Meeting {
    Id a;
    Id b;
};

int span;
int period;
Colony colonies[MAX_COLONIES];
bool present[MAX_COLONIES];

// By r or c, both below N, and then by the parity of the phase: the colonies on that line.
Entry* rows[MAX_SIDE][2];
Entry* columns[MAX_SIDE][2];
// By the key u +- r or v +- c, modulo the period: each with that key's own +-r, or with its v.
Entry* horizontal[MAX_PERIOD];
Entry* vertical[MAX_PERIOD];
// A colony is in exactly three lists: one for its line, and one for each of its two keys.
Entry entries[3 * MAX_COLONIES];
Entry* freeEntry;

// Hour t has its meetings at t + period, t + 2 * period and so on, so that the memory in use
// stays together. Two paths with one cell and one direction are the same path, so at most four
// share a cell. A colony thus meets at most three others in an hour: 3K / 2 pairs in all.
Meeting* meetings;
Meeting* lastMeeting[MAX_PERIOD];  // By hour, modulo the period: the last slot that it has filled.

void addMeeting(int hour, Id a, Id b) {
    // All hours share one array by turns, so this hour's next free slot is `period` further on.
    lastMeeting[hour] += period;
    *lastMeeting[hour] = {a, b};
}

void startCase(int side, int colonyCount) {
    span = side - 1;
    period = 2 * span;
    freeEntry = entries;
    delete[] meetings;
    // The + 1 is for the first `period` slots, which only mark where each hour starts.
    meetings = new Meeting[(3 * colonyCount / 2 + 1) * period];
    for (int x = 0; x < side; x++) {
        for (int parity = 0; parity < 2; parity++) {
            rows[x][parity] = nullptr;
            columns[x][parity] = nullptr;
        }
    }
    for (int key = 0; key < period; key++) {
        horizontal[key] = nullptr;
        vertical[key] = nullptr;
    }
    for (int hour = 0; hour < period; hour++) lastMeeting[hour] = meetings + hour;
}

void push(Entry*& list, Id id, Phase phase) {
    *freeEntry = {id, phase, list};
    list = freeEntry++;
}

void add(Id id, int row, int column, int count, int direction) {
    int phase = direction == 1   ? period - row     // Up.
                : direction == 2 ? row              // Down.
                : direction == 3 ? period - column  // Left.
                                 : column;          // Right.
    colonies[id] = {phase, 0, count, count};
    present[id] = true;
    if (direction <= 2) {
        push(columns[column][phase % 2], id, phase);
        push(vertical[(phase + column) % period], id, phase);
        push(vertical[(phase + period - column) % period], id, phase);
    } else {
        push(rows[row][phase % 2], id, phase);
        push(horizontal[(phase + row) % period], id, row);
        push(horizontal[(phase + period - row) % period], id, period - row);
    }
}

// On a line, t = -(u + v) / 2.
void listLine(const Entry* line) {
    for (const Entry* a = line; a; a = a->next) {
        Id id = a->id;
        unsigned u = a->phase;  // Without a sign, halving is one shift even if unoptimised.
        for (const Entry* b = a->next; b; b = b->next) {
            addMeeting((period - (u + b->phase) / 2) % span, id, b->id);
        }
    }
}

// At a crossing, t = +-r - v.
void listCrossings(int key) {
    for (const Entry* a = horizontal[key]; a; a = a->next) {
        Id id = a->id;
        unsigned r = a->phase;
        for (const Entry* b = vertical[key]; b; b = b->next) {
            addMeeting((period + r - b->phase) % period, id, b->id);
        }
    }
}

// Halves the count once for each wall on the way: walls stand at the multiples of `span`.
void advance(Colony& colony, int hour) {
    if (hour > colony.hour) {
        int walls = (colony.phase + hour) / span - (colony.phase + colony.hour) / span;
        colony.count = walls < 32 ? colony.count >> walls : 0;  // A longer shift is undefined.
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
int totalAfter(int hours, int colonyCount) {
    for (int x = 1; x < span; x++) {
        for (int parity = 0; parity < 2; parity++) {
            listLine(rows[x][parity]);
            listLine(columns[x][parity]);
        }
    }
    for (int key = 0; key < period; key++) listCrossings(key);
    for (int hour = 1; hour < period && hour <= hours; hour++) {
        const Meeting* pair = meetings + hour;
        const Meeting* last = lastMeeting[hour];
        while (pair < last) {
            pair += period;
            // `&` leaves one branch that is hard to predict, where `&&` would leave two.
            if (present[pair->a] & present[pair->b]) merge(pair->a, pair->b, hour);
        }
    }
    int total = 0;
    for (int id = 0; id < colonyCount; id++) {
        if (present[id]) {
            advance(colonies[id], hours);
            total += colonies[id].count;
        }
    }
    return total;
}

// ---- Input and output ---------------------------------------------------------------------------

const int BLOCK_SIZE = 1 << 14;
const int MAX_DIGITS = 10;
// One block, the rest of the number that it would cut in two, and a space that ends them.
char text[BLOCK_SIZE + MAX_DIGITS + 1];
char* cursor = text;
char* textEnd = text;

// Takes a block straight from the stream's buffer, which costs far less than `cin >>`.
bool nextBlock() {
    std::streambuf& input = *std::cin.rdbuf();
    cursor = text;
    textEnd = text + input.sgetn(text, BLOCK_SIZE);
    for (int i = 0; i < MAX_DIGITS && input.sgetc() >= '0'; i++) *textEnd++ = input.sbumpc();
    *textEnd = ' ';
    return textEnd > text;
}

// Gives 0 at the end of the input.
int nextNumber() {
    while (*cursor < '0' || *cursor > '9') {
        if (cursor < textEnd) {
            cursor++;
        } else if (!nextBlock()) {
            return 0;
        }
    }
    int value = 0;
    while (*cursor >= '0' && *cursor <= '9') value = value * 10 + (*cursor++ - '0');
    return value;
}

// The bounds above hold only if each colony has a cell of its own inside the poison.
int lastCaseOn[MAX_SIDE * MAX_SIDE];  // By cell.

bool takeCell(int row, int column, int caseNumber) {
    if (row < 1 || row >= span || column < 1 || column >= span) return false;
    int& last = lastCaseOn[row * span + column];
    if (last == caseNumber) return false;
    last = caseNumber;
    return true;
}

int refuse(int caseNumber, const char* expected) {
    std::cout << "error: case " << caseNumber << ": expected " << expected << '\n';
    return 1;
}

int main() {
    std::ios::sync_with_stdio(false);
    int cases = nextNumber();
    for (int caseNumber = 1; caseNumber <= cases; caseNumber++) {
        int side = nextNumber();
        int hours = nextNumber();
        int colonyCount = nextNumber();
        if (side < 3 || side > MAX_SIDE || colonyCount > MAX_COLONIES) {
            return refuse(caseNumber, "N from 3 to 1000, and K up to 10000");
        }
        startCase(side, colonyCount);
        for (Id id = 0; id < colonyCount; id++) {
            int row = nextNumber();
            int column = nextNumber();
            int count = nextNumber();
            int direction = nextNumber();
            if (direction < 1 || direction > 4 || !takeCell(row, column, caseNumber)) {
                return refuse(caseNumber, "K colonies on free inner cells, with directions 1 to 4");
            }
            add(id, row, column, count, direction);
        }
        std::cout << '#' << caseNumber << ' ' << totalAfter(hours, colonyCount) << '\n';
    }
    return 0;
}
