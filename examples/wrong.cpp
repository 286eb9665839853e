// A solution with one mistake, to try `trihop test` on.
#include <algorithm>
#include <array>
#include <iostream>
using namespace std;
typedef array<long long, 3> Position;
const long long NO_LIMIT = 4000000000;

// Makes up to `most` inward jumps, and returns how many it made.
long long climb(Position &p, long long most) {
    long long made = 0;
    while (made < most && p[1] - p[0] != p[2] - p[1]) {
        long long left = p[1] - p[0], right = p[2] - p[1];
        long long jumps = min(most - made, (max(left, right) - 1) / min(left, right));
        if (left < right) {
            p[0] += jumps * left;
            p[1] += jumps * left;
        } else {
            p[1] -= jumps * right;
            p[2] -= jumps * right;
        }
        made += jumps;
    }
    return made;
}

Position above(Position p, long long jumps) {
    climb(p, jumps);
    return p;
}

long long depth(Position p) { return climb(p, NO_LIMIT); }

int main() {
    Position start, goal;
    cin >> start[0] >> start[1] >> start[2] >> goal[0] >> goal[1] >> goal[2];
    sort(start.begin(), start.end());
    sort(goal.begin(), goal.end());
    if (above(start, NO_LIMIT) != above(goal, NO_LIMIT)) {
        cout << "NO\n";
        return 0;
    }
    if (depth(start) < depth(goal)) swap(start, goal);
    long long lead = climb(start, depth(start) - depth(goal));
    long long low = 0, high = depth(goal);
    while (low < high) {
        long long middle = (low + high) / 2;
        if (above(start, middle) == above(goal, middle)) high = middle;
        else low = middle + 1;
    }
    cout << "YES\n" << lead + low << "\n";
    return 0;
}
