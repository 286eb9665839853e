# test --multi => Wrong answer
from __future__ import annotations

import sys


def climb(position: list[int], k: int) -> tuple[list[int], int]:
    """Makes k inward jumps, or fewer if the root comes first. Returns the end and the jumps."""
    a, b, c = position
    made = 0
    while made < k:
        left, right = b - a, c - b
        if left == right:  # The root.
            break
        # The closer pair leapfrogs toward the third piece: a whole run of jumps is one division.
        # The "- 1" stops the pair before it lands on that piece.
        if left < right:
            run = min((right - 1) // left, k - made)
            a += run * left
            b += run * left
        else:
            run = min((left - 1) // right, k - made)
            b -= run * right
            c -= run * right
        made += run
    return [a, b, c], made


def least_jumps(start: list[int], goal: list[int]) -> int:
    """The least number of jumps, or -1 if the goal cannot be reached."""
    # 1. Climb to the roots. Each inward jump narrows a position, so its width is "infinity".
    start_root, start_depth = climb(start, 10**9)
    goal_root, goal_depth = climb(goal, 10**9)
    if start_root != goal_root:
        return -1

    # 2. Level: the deeper position climbs to the depth of the other.
    depth = min(start_depth, goal_depth)
    start, start_extra = climb(start, start_depth - depth)
    goal, goal_extra = climb(goal, goal_depth - depth)

    # 3. Binary search for the least climb that brings both to one position, the meeting point.
    low, high = 0, depth
    while low < high:
        middle = (low + high) // 2
        if climb(start, middle)[0] == climb(goal, middle)[0]:
            high = middle
        else:
            low = middle + 1
    return start_extra + goal_extra + 2 * low


def main() -> None:
    numbers = [int(word) for word in sys.stdin.read().split()]
    for i in range(0, len(numbers), 6):
        # The pieces may come in any order.
        jumps = least_jumps(sorted(numbers[i : i + 3]), sorted(numbers[i + 3 : i + 6]))
        print("NO" if jumps < 0 else f"YES\n{jumps}")


if __name__ == "__main__":
    main()
