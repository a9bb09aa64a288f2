// SWEA 2382, Microbe Isolation, as you would write it in an exam: move, merge, repeat. Time O(M K).
#include <cstdlib>
#include <iostream>
#include <vector>

struct Colony {
    int row, column, count, direction;  // A count of 0 means that it is gone.
};

// By direction: 1 is up, 2 down, 3 left and 4 right.
const int ROW_STEP[] = {0, -1, 1, 0, 0};
const int COLUMN_STEP[] = {0, 0, 0, -1, 1};
const int OPPOSITE[] = {0, 2, 1, 4, 3};
Colony* largestOn[100][100];  // By cell: the largest colony to arrive in this hour.

void passOneHour(std::vector<Colony>& colonies, int side) {
    for (Colony& c : colonies) {
        if (c.count == 0) continue;
        c.row += ROW_STEP[c.direction];
        c.column += COLUMN_STEP[c.direction];
        if (c.row == 0 || c.column == 0 || c.row == side - 1 || c.column == side - 1) {
            c.count /= 2;
            c.direction = OPPOSITE[c.direction];
        }
        Colony*& largest = largestOn[c.row][c.column];
        if (largest == nullptr || c.count > largest->count) largest = &c;
    }
    // Merge only now, so that no colony is compared with a sum.
    for (Colony& c : colonies) {
        Colony* largest = largestOn[c.row][c.column];
        if (c.count == 0 || largest == &c) continue;
        largest->count += c.count;
        c.count = 0;
    }
    for (Colony& c : colonies) largestOn[c.row][c.column] = nullptr;
}

// In an exam, `cin >> value` is enough. The check keeps a mistyped input out of the arrays.
int number(int low, int high) {
    int value;
    if (std::cin >> value && low <= value && value <= high) return value;
    std::cout << "error: expected an integer from " << low << " to " << high << '\n';
    std::exit(1);
}

int main() {
    int cases = number(1, 50);
    for (int t = 1; t <= cases; t++) {
        int side = number(3, 100);
        int hours = number(0, 1000);
        std::vector<Colony> colonies(number(0, 1000));
        for (Colony& c : colonies) {
            c = {number(1, side - 2), number(1, side - 2), number(1, 10000), number(1, 4)};
        }
        for (int hour = 0; hour < hours; hour++) passOneHour(colonies, side);
        int total = 0;
        for (Colony& c : colonies) total += c.count;
        std::cout << '#' << t << ' ' << total << '\n';
    }
}
