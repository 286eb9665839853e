// The lesson. Each step is a few tasks, and only then the idea that they show. So no name or
// title gives its idea away.

import {
  afterFourJumps,
  atGoal,
  atRoot,
  awayFromRings,
  belowTwoLevels,
  beyondOneJump,
  notByRuns,
  notHalving,
  notInward,
  notShortest,
  searchEnded,
} from "./rules.js";

/** @import { FIGURES } from "./figures.js" */
/** @import { Condition, Fault } from "./rules.js" */
/** @import { Words } from "./text.js" */
/**
 * Something to do `until` a condition holds, or a question with an `answer`.
 * @typedef {object} Task
 * @property {string} [puzzle] Replaces the one on the board. Three numbers are a start with no goal.
 * @property {keyof typeof FIGURES} figure
 * @property {Words} ask
 * @property {Condition} [until]
 * @property {Fault} [fault] While there is one, the task is not passed.
 * @property {string | bigint[]} [moves] A way to do it, played on request. L and R are outward, U is
 *   up, W is up a whole run, and a number is tried in the figure.
 * @property {boolean} [byRuns] Offers a button that climbs a whole run.
 * @property {boolean} [hidesBoard]
 * @property {boolean} [forLooking] The pieces show their jumps, and make none.
 * @property {boolean} [marksCentre] On the board, once the task is passed.
 * @property {string} [answer] A number, or the English of one of the choices.
 * @property {Words[]} [choices]
 * @property {Record<string, Words>} [replies] To particular wrong answers.
 * @property {Words} [hint] For any other wrong answer.
 * @property {Words} then Also read by those who skip the task, so it claims no feat.
 */
/**
 * @typedef {object} Step
 * @property {Words} name
 * @property {Words} title
 * @property {string} puzzle
 * @property {"plain" | "gaps"} [board]
 * @property {Task[]} tasks
 * @property {Words[]} idea
 * @property {keyof typeof FIGURES} [ideaFigure] Replaces the board and the last task's figure.
 */

/** @type {Step[]} */
export const STEPS = [
  {
    name: ["Rules", "规则"],
    title: ["Three pieces on a line", "数轴上的三颗棋子"],
    puzzle: "1 2 3 0 3 5",
    board: "plain",
    tasks: [
      {
        figure: "legality",
        ask: [
          "A piece moves by jumping over **exactly one** other piece, and lands just as far on the other side. Drag the pieces onto the green rings. Any piece may take any ring.",
          "每步选一颗棋子，让它跳过**恰好一颗**别的棋子，落到另一侧同样远的地方。试着把三颗棋子都拖进绿圈，哪颗进哪个圈都行。",
        ],
        until: atGoal,
        fault: awayFromRings,
        moves: "LR",
        then: [
          "Two jumps are enough: 2 over 1, and then 1 over 3. This is the sample in the original problem.",
          "两步就够：2 跳过 1，再让 1 跳过 3。这正是原题的样例。",
        ],
      },
      {
        puzzle: "0 1 3 1 3 4",
        figure: "journal",
        ask: [
          "Here two pieces are on their rings already. Can you get all three there?",
          "这一次，已经有两颗棋子在圈里了。能让三颗都进圈吗？",
        ],
        until: atGoal,
        fault: awayFromRings,
        moves: "UR",
        then: [
          "0 over 1, and then 2 over 3. The pieces have to move closer first, and then spread out again. Remember that.",
          "0 跳过 1，再让 2 跳过 3。棋子得先收拢，再张开。记住这一点，后面会用到。",
        ],
      },
    ],
    idea: [
      [
        "A jump is a reflection: `x` over `y` lands on `2y − x`. The same piece can jump straight back, so **every jump can be undone**.",
        "跳一步就是做一次对称：`x` 跳过 `y`，落在 `2y − x`。它随时可以原路跳回，所以**每一步都是可逆的**。",
      ],
      [
        "A **position** is where the three pieces stand. They are all alike, so we list them in order: `a < b < c`.",
        "三颗棋子的位置合起来，叫作一个**局面**。棋子没有区别，所以总是从小到大写：`a < b < c`。",
      ],
      [
        "The problem: can you get from the start to the goal, and what is the least number of jumps? Coordinates go up to 10⁹, so we cannot try every position. We need a pattern.",
        "题目问：起点能否跳到目标？最少几步？坐标可达 10⁹，直接搜索肯定会超时，得先找规律。",
      ],
    ],
  },
  {
    name: ["Jumps", "跳法"],
    title: ["How many ways to jump?", "一共有几种跳法？"],
    puzzle: "0 2 5",
    board: "gaps",
    tasks: [
      {
        figure: "legality",
        forLooking: true,
        ask: [
          "Each piece could try to jump over either of the other two. That makes six jumps. From `0 2 5`, how many are legal? Guess, or click the pieces to see.",
          "每颗棋子都可以试着跳过另外两颗中的一颗，一共 6 种跳法。从 `0 2 5` 出发，合法的有几种？先猜一猜，也可以点棋子看看。",
        ],
        choices: ["2", "3", "4", "6"],
        answer: "3",
        replies: {
          2: [
            "The middle piece alone has two jumps. Now look at the outer pieces.",
            "光是中间那颗就有两种。再看看两边的棋子。",
          ],
        },
        hint: [
          "A jump may pass only one piece. Where would 5 land after jumping over 2?",
          "一次只能跳过一颗。5 要是跳过 2，会落到哪里？",
        ],
        then: [
          "Just three. In `0 2 5`, the piece at 5 is stuck: jumping over 2, it would pass 0 as well.",
          "只有三种。在 `0 2 5` 里，5 动不了：它跳过 2 的同时，会把 0 也跳过去。",
        ],
      },
      {
        puzzle: "0 2 5",
        figure: "fan",
        ask: [
          "Find all three. Make a jump, undo it, and make another. Watch the two **gaps** between the pieces.",
          "把三种都找出来：跳一步，撤销，再换一种。留意棋子之间的两段**间距**。",
        ],
        until: ({ game }) => game.jumps(game.start.path).every(({ path }) => game.hasVisited(path)),
        fault: beyondOneJump,
        moves: "LURUU",
        then: [
          "Two jumps spread the pieces **outward**. One brings them **inward**.",
          "两种是**向外**跳，棋子张开；一种是**向内**跳，棋子收拢。",
        ],
      },
      {
        figure: "fan",
        ask: [
          "Is there a position in which the left piece and the right piece can both jump inward?",
          "会不会有某个局面，左右两颗棋子都能向内跳？",
        ],
        choices: [
          ["Yes", "会"],
          ["Never", "不会"],
        ],
        answer: "Never",
        hint: [
          "The left piece must land before it reaches the right one. So which gap has to be smaller?",
          "左边的棋子向内跳，必须落在另外两颗之间。这要求哪段间距更小？",
        ],
        then: [
          "Never. The left gap would have to be smaller than the right one, and larger too.",
          "不会。否则既要左间距小于右间距，又要右间距小于左间距，矛盾。",
        ],
      },
    ],
    idea: [
      ["Call the gaps `p = b − a` and `q = c − b`.", "记两段间距为 `p = b − a`，`q = c − b`。"],
      [
        "The middle piece can always jump **outward**, to the left or to the right.",
        "中间的棋子总能**向外**跳，向左、向右各一种。",
      ],
      [
        "Only the piece beside the smaller gap can jump **inward**. So there are at most three jumps, and **at most one is inward**.",
        "只有挨着较小间距的那颗棋子能**向内**跳。所以跳法至多三种，其中**向内的至多一种**。",
      ],
      [
        "One way in and two ways out: does that remind you of something?",
        "一条路向内，两条路向外。这像不像你学过的某种结构？",
      ],
    ],
  },
  {
    name: ["Inward", "向内"],
    title: ["Keep jumping inward", "一直向内跳"],
    puzzle: "-3 2 10",
    board: "gaps",
    tasks: [
      {
        figure: "trail",
        ask: [
          "Jump inward, again and again. There is never a choice to make. Can you go on for ever?",
          "不停地向内跳，每一步都只有一种跳法。能一直跳下去吗？",
        ],
        until: atRoot,
        fault: notInward,
        moves: "UUUU",
        then: [
          "Every inward jump shortens a gap, so it has to end. It ends when **the gaps are equal**: then one outer piece would land on the other.",
          "每向内跳一步，间距就变小，所以迟早会停。停下时**两段间距相等**：一边的棋子再跳，就会正好落在另一边的棋子上。",
        ],
      },
      {
        puzzle: "4 5 6",
        figure: "crown",
        ask: [
          "A position with equal gaps is called a **root**. Jump outward from this one, and visit every question mark.",
          "两段间距相等的局面叫作**根**。现在从根出发向外跳，把每个问号都走一遍。",
        ],
        until: ({ game }) =>
          game
            .jumps([])
            .flatMap(({ path }) => game.jumps(path))
            .every(({ path }) => game.hasVisited(path)),
        fault: belowTwoLevels,
        moves: "LLURUURLUR",
        then: [
          "One position, then two, then four, and all are different.",
          "第一层一个局面，第二层两个，第三层四个，而且各不相同。",
        ],
      },
      {
        figure: "crown",
        ask: [
          "Further down, could two different branches arrive at the same position?",
          "再往下走，两条不同的分支会不会走到同一个局面？",
        ],
        choices: [
          ["Yes", "会"],
          ["Never", "不会"],
        ],
        answer: "Never",
        hint: [
          "Suppose that they did. How many inward jumps would that position have?",
          "假如会，那个局面就有几种向内的跳法？",
        ],
        then: [
          "Never. From there you could jump back up either branch. That would be two inward jumps, and there is at most one.",
          "不会。否则它沿两条分支都能退回去，就有了两种向内的跳法，可向内的至多一种。",
        ],
      },
    ],
    idea: [
      [
        "**Positions form binary trees.** The inward jump leads to the **parent**, and the outward jumps to two **children**.",
        "**局面构成二叉树。**向内跳，走到**父节点**；向外跳，走到两个**子节点**。",
      ],
      [
        "To **climb** is to jump inward, up the tree. A position's **depth** is the number of jumps that it takes to climb to its root.",
        "根画在最上面，所以向内跳也叫**向上跳**。从一个局面跳到根的步数，就是它的**深度**。",
      ],
      [
        "If you never turn back, a tree has only one route between two positions. So we need not search: we only have to count that route's jumps.",
        "只要不走回头路，树上两点之间就只有一条路径。所以根本不用搜索，只要算出这条路径有多长。",
      ],
    ],
  },
  {
    name: ["Stuck", "碰壁"],
    title: ["A stubborn goal", "怎么也跳不到？"],
    puzzle: "0 2 4 1 2 3",
    board: "gaps",
    tasks: [
      {
        figure: "gapLedger",
        ask: [
          "The rings are very close. Make four jumps to try to reach them, and keep an eye on the table.",
          "绿圈近在眼前。跳四步试试看，同时留意表格里的数。",
        ],
        until: afterFourJumps,
        moves: "LRLR",
        then: [
          "No piece ever lands on 1 or 3. Is that bad luck?",
          "棋子始终落不到 1 和 3 上。只是运气不好吗？",
        ],
      },
      {
        figure: "gapLedger",
        ask: [
          "The goal's gaps are 1 and 1. Which of these stays the same, however you jump?",
          "目标的两段间距都是 1。下面哪个量，无论怎么跳都不会变？",
        ],
        choices: [
          ["The sum of the gaps", "两段间距之和"],
          ["The smaller gap", "较小的间距"],
          ["The gcd of the gaps", "两段间距的最大公约数"],
        ],
        answer: "The gcd of the gaps",
        hint: [
          "That one can change. Jump outward to the left, then to the right, and see.",
          "这个量会变。先向左、再向右各往外跳一步看看。",
        ],
        then: [
          "The **gcd**, or greatest common divisor. A jump adds one gap to the other, or subtracts it, and that keeps the gcd. Yours is always 2, but the goal's is 1.",
          "是**最大公约数**（gcd）。每跳一步，只是给一段间距加上或减去另一段，gcd 不会变。这里的 gcd 永远是 2，而目标的是 1。",
        ],
      },
      {
        puzzle: "1 2 3 2 3 4",
        figure: "sumLedger",
        ask: [
          "This time the gaps match: the goal is just the start, moved along by one. Try four jumps.",
          "这回间距完全一样，目标只是把起点平移了一格。再跳四步试试。",
        ],
        until: afterFourJumps,
        moves: "RRLL",
        then: [
          "Out of reach again, so something else must be staying the same.",
          "还是到不了。看来还有别的量也不会变。",
        ],
      },
      {
        figure: "sumLedger",
        marksCentre: true,
        ask: ["Which column never changes?", "表格里哪一列始终不变？"],
        choices: ["a + b + c", "c − a", "a − b + c"],
        answer: "a − b + c",
        hint: [
          "That column changes. Make a few jumps, and compare its rows.",
          "这一列会变。跳几步，再把它从上到下看一遍。",
        ],
        then: [
          "Call `a − b + c` the **centre**, marked ▼. After `b` jumps over `a`, the centre is `(2a − b) − a + c`, which is `a − b + c` again. Yours is 2, but the goal's is 3.",
          "把 `a − b + c` 叫作**中心**，即数轴上的 ▼。`b` 跳过 `a` 之后，中心是 `(2a − b) − a + c`，化简后还是 `a − b + c`。这里中心是 2，而目标的是 3。",
        ],
      },
    ],
    idea: [
      [
        "No jump changes the **centre** `m` or the **gcd** `g`. Values that never change are called **invariants**.",
        "**中心** `m` 和**最大公约数** `g` 怎么跳都不变，它们是**不变量**。",
      ],
      [
        "A root has equal gaps, so its pieces must be `m − g, m, m + g`. So each `m` and `g` give one tree, and no jump leads out of it.",
        "根的两段间距相等，所以根只能是 `m − g, m, m + g`。每一对 `m, g` 对应一棵树，树与树之间互不相通。",
      ],
      [
        "So the answer is YES **exactly when start and goal have the same root**.",
        "所以，**当且仅当起点和目标的根相同时**，答案是 YES。",
      ],
    ],
    ideaFigure: "twoTrees",
  },
  {
    name: ["Meeting", "相遇"],
    title: ["Where two climbs meet", "两条路在哪里相遇？"],
    puzzle: "-3 1 4 -7 -2 5",
    board: "plain",
    tasks: [
      {
        figure: "climbs",
        hidesBoard: true,
        ask: [
          "The start and the goal climb to the same root. Going up, which is the first position that is on both climbs?",
          "起点和目标都往上跳，到达同一个根。从下往上看，第一个两边都经过的局面是哪个？",
        ],
        choices: ["−3 −2 1", "−2 −1 1", "−2 1 3", "−1 0 1"],
        answer: "−2 −1 1",
        replies: {
          "−1 0 1": [
            "Both do pass through the root, but they meet earlier.",
            "两边确实都经过根，但在这之前就已经相遇了。",
          ],
        },
        hint: ["That is on only one of the climbs.", "这个局面只在其中一条路上。"],
        then: [
          "`−2 −1 1` is their **meeting point**. From there up, the two climbs are the same.",
          "`−2 −1 1` 就是它们的**相遇点**。再往上，两条路完全重合。",
        ],
      },
      {
        figure: "climbs",
        ask: [
          "The start is at depth 3, the goal at depth 4, and the meeting point at depth 1. How many jumps does the shortest route take?",
          "起点深度为 3，目标深度为 4，相遇点深度为 1。最少要跳几步？",
        ],
        answer: "5",
        replies: {
          7: [
            "That goes all the way to the root and back. You can turn earlier.",
            "这是先跳到根再下来的步数。其实可以早点掉头。",
          ],
        },
        hint: ["Count the orange edges.", "数一数橙色的边。"],
        then: [
          "Two up and three down: `(3 − 1) + (4 − 1) = 5`.",
          "向上两步，向下三步：`(3 − 1) + (4 − 1) = 5`。",
        ],
      },
      {
        puzzle: "-3 1 4 -7 -2 5",
        figure: "climbs",
        ask: [
          "Now walk the shortest route, on the board or by clicking in the tree.",
          "现在亲手走一遍最短路线。可以在数轴上跳，也可以点树上的局面。",
        ],
        until: atGoal,
        fault: notShortest,
        moves: "UURRL",
        then: [
          "Inward to the meeting point, and outward from there.",
          "先向内跳到相遇点，再向外跳到目标。",
        ],
      },
    ],
    idea: [
      [
        "The shortest route climbs to the **meeting point** and then descends. Textbooks call that point the lowest common ancestor, or LCA.",
        "最短路线就是先上到**相遇点**，再往下走。相遇点也就是两个局面的最近公共祖先（LCA）。",
      ],
      [
        "Its length is `depth(start) + depth(goal)` `− 2 × depth(meeting point)`.",
        "最少步数 = `起点深度 + 目标深度` `− 2 × 相遇点深度`。",
      ],
      [
        "One trouble remains. `0 1 1000000000` is nearly a billion jumps deep, too deep to climb one jump at a time.",
        "还剩一个麻烦：`0 1 1000000000` 的深度将近十亿，一步一步往上跳会超时。",
      ],
    ],
  },
  {
    name: ["Faster", "加速"],
    title: ["Many jumps at once", "一口气跳很多步"],
    puzzle: "0 3 17",
    board: "gaps",
    tasks: [
      {
        figure: "runBars",
        ask: [
          "Keep jumping inward with the two pieces on the left, until they can go no further. What happens to each gap?",
          "让左边两颗棋子轮流向内跳，直到跳不动为止。两段间距各有什么变化？",
        ],
        until: ({ game }) => game.hasVisited(game.start.path.slice(0, -1)),
        fault: notInward,
        moves: "UUUU",
        then: [
          "The two take turns to jump over each other. Their gap stays 3, and the other gap loses 3 each time: 14, 11, 8, 5, 2. Call these jumps a **run**.",
          "这两颗棋子交替前进，彼此的间距始终是 3，另一段每次减 3：14、11、8、5、2。这样连续的若干步，叫作一段**连跳**。",
        ],
      },
      {
        puzzle: "0 7 100",
        figure: "runBars",
        ask: [
          "Now the gaps are 7 and 93. How many jumps are in this run? Work it out before you move.",
          "现在间距是 7 和 93。先别动手，算一算这段连跳有几步？",
        ],
        fault: notInward,
        answer: "13",
        hint: ["How many times can you take 7 from 93?", "93 里面能减去几个 7？"],
        then: [
          "`93 = 13 × 7 + 2`. One division does the work of 13 jumps.",
          "`93 = 13 × 7 + 2`。一次除法，顶得上 13 步。",
        ],
      },
      {
        puzzle: "0 5 20",
        figure: "runBars",
        ask: [
          "Now the gaps are 5 and 15. How many jumps are in this run?",
          "现在间距是 5 和 15。这段连跳有几步？",
        ],
        fault: notInward,
        answer: "2",
        replies: {
          3: [
            "Try it on the board. Where would the third jump land?",
            "在数轴上试试：第三步会落到哪里？",
          ],
        },
        hint: [
          "Keep taking 5 from 15, but do not let the gap reach 0.",
          "从 15 里不断减去 5，但间距不能减成 0。",
        ],
        then: [
          "Only two: a third would land on a piece. A gap must stay at least 1, so subtract 1 before you divide. Many programs get this wrong.",
          "只有两步，第三步会落到别的棋子上。间距至少要留下 1，所以先减 1 再除。很多人就错在这里。",
        ],
      },
      {
        puzzle: "0 7 100",
        figure: "runBars",
        byRuns: true,
        ask: [
          "Climb from `0 7 100` to its root, a whole run at a time. Have you seen these divisions before?",
          "从 `0 7 100` 出发，每次连跳一整段，直到根。这一串除法是不是很眼熟？",
        ],
        until: atRoot,
        fault: notByRuns,
        moves: "WWW",
        then: [
          "Three divisions give the root, and the depth too: `13 + 3 + 1 = 17`.",
          "三次除法就找到了根，顺便得到深度：`13 + 3 + 1 = 17`。",
        ],
      },
    ],
    idea: [
      [
        "If the gaps are `p < q`, the run has `t = ⌊(q − 1) / p⌋` jumps, where ⌊ ⌋ rounds down. It moves `a` and `b` right by `t × p`. If `p > q`, swap left and right.",
        "若两段间距 `p < q`，这段连跳有 `t = ⌊(q − 1) / p⌋` 步（向下取整），`a` 和 `b` 都右移 `t × p`。`p > q` 时左右对称。",
      ],
      [
        "Then the other pair makes a run, and so on until `p = q`. This is **Euclid's algorithm**. With coordinates up to 10⁹, it needs fewer than 50 divisions.",
        "接着换另一对棋子连跳，如此反复，直到 `p = q`。这正是**辗转相除法**，所以坐标在 10⁹ 以内时，不到 50 次除法就能到根。",
      ],
      [
        "To climb only `k` jumps, make `min(t, k)` jumps of each run, and subtract that from `k`. Call this `climb(position, k)`.",
        "如果只想向上跳 `k` 步，每段就只跳 `min(t, k)` 步，再从 `k` 里扣掉。把这个函数记作 `climb(局面, k)`。",
      ],
    ],
  },
  {
    name: ["Search", "查找"],
    title: ["Hunting for the meeting point", "把相遇点找出来"],
    puzzle: "139 200 210 0 13 162",
    tasks: [
      {
        figure: "probing",
        ask: [
          "The start and the goal have the same root, but where do they meet? First bring them to the same depth. How many jumps must the goal climb?",
          "起点和目标的根相同，可它们在哪里相遇呢？先让两边的深度一样。目标要向上跳几步？",
        ],
        answer: "3",
        hint: ["Compare the two depths.", "比较一下两边的深度。"],
        then: [
          "`18 − 15 = 3`. Now they are **level**: they have the same depth. So both need the same number of jumps to reach the meeting point.",
          "`18 − 15 = 3`。现在深度**对齐**了，所以两边跳到相遇点的步数也一样。",
        ],
      },
      {
        figure: "probing",
        ask: [
          "Click a number `k`, and both climb `k` jumps. Find the smallest `k` that brings them together. Can you do it in four tries?",
          "点一个数 `k`，两边就同时向上跳 `k` 步。找出让它们重合的最小的 `k`。只试四次，你能确定吗？",
        ],
        until: searchEnded,
        fault: notHalving,
        moves: [7n, 11n, 9n, 10n],
        then: [
          "They are apart after 9 jumps, and together after 10. Once together, they stay together. So trying the middle number rules out half of the numbers.",
          "9 步不重合，10 步重合。一旦重合，再往上就一直重合，所以每次试中间的数，就能排除一半。",
        ],
      },
      {
        figure: "probing",
        ask: [
          "So how many jumps is it from the start to the goal?",
          "那么，从起点到目标最少要几步？",
        ],
        answer: "23",
        replies: {
          13: [
            "That is only the goal's climb. The start climbs too.",
            "这只是目标跳的步数，起点也要向上跳。",
          ],
          20: ["Remember the jumps that made them level.", "别忘了对齐深度时跳的那几步。"],
        },
        hint: ["Add up the orange edges.", "把橙色的边加起来。"],
        then: [
          "The goal climbs 3 to get level. Then each of the two climbs 10: `3 + 2 × 10 = 23`.",
          "目标先跳 3 步对齐深度，然后两边各跳 10 步：`3 + 2 × 10 = 23`。",
        ],
      },
    ],
    idea: [
      [
        "**1.** Call `climb` with a huge `k`, to get both roots and depths. If the roots differ, print NO.",
        "**1.** 取足够大的 `k` 调用 `climb`，得到两个局面的根和深度。根不同就输出 NO。",
      ],
      [
        "**2.** Let the deeper one climb `d` jumps, where `d` is the difference between the depths.",
        "**2.** 让较深的一个先向上跳 `d` 步，`d` 是深度之差。",
      ],
      [
        "**3.** Now **both** climb `k` jumps. **Binary search** for the smallest `k` that brings them together. It can be 0.",
        "**3.** 再让**两边各**向上跳 `k` 步。用**二分**找出能让它们重合的最小的 `k`，它可以是 0。",
      ],
      [
        "**4.** Print YES, and on the next line `d + 2k`. The `k` counts twice, once for each side.",
        "**4.** 第一行输出 YES，第二行输出 `d + 2k`。两边各跳了 `k` 步，所以要乘 2。",
      ],
    ],
    ideaFigure: "climbCode",
  },
  {
    name: ["Shortcut", "捷径"],
    title: ["No search at all", "其实不用二分"],
    puzzle: "147 243 286 2 35 223",
    tasks: [
      {
        figure: "spelling",
        ask: [
          "Each row is a path down from the root. L means that the middle piece jumps left, and R that it jumps right. Drag the slider to follow both paths. How deep is the meeting point?",
          "每一行是从根往下的一条路：中间的棋子向左跳记 L，向右跳记 R。拖动滑块，让两边一起往下走。相遇点的深度是多少？",
        ],
        answer: "7",
        hint: [
          "Read both rows from the left. How many letters match before the first difference?",
          "从左往右看，两行开头有多少个字母相同？",
        ],
        then: [
          "The first seven letters match, and then the paths split. So the route takes `11 + 13 − 2 × 7 = 10` jumps, with no search.",
          "前七个字母相同，之后分开。所以最少步数是 `11 + 13 − 2 × 7 = 10`，用不着二分。",
        ],
      },
      {
        puzzle: "0 3 17 1 4 18",
        figure: "spelling",
        ask: [
          "These two paths have exactly the same letters. What is the answer to this puzzle?",
          "这两条路的字母完全相同。答案是什么？",
        ],
        choices: [["YES, 0 jumps", "YES，0 步"], ["YES, 1 jump", "YES，1 步"], "NO"],
        answer: "NO",
        hint: [
          "Letters say only which way to turn. Where does each path begin?",
          "字母只说明往哪边走。两条路各是从哪里出发的？",
        ],
        then: [
          "NO: the same turns, but from different roots.",
          "是 NO。走法相同，出发的根却不同。",
        ],
      },
      {
        puzzle: "0 4001 12007 4800 6401 9607",
        figure: "spelling",
        ask: [
          "A long path is written as runs: L × 3 means LLL. Each division gives one run. How deep is the meeting point now?",
          "路很长时就按连跳分段来记，L × 3 表示 LLL。一次除法正好得到一段。这一次，相遇点的深度是多少？",
        ],
        answer: "403",
        replies: {
          3: [
            "The second runs differ in length, but they begin alike.",
            "第二段虽然长度不同，开头却是一样的。",
          ],
          405: [
            "The last runs look alike, but the paths have already split.",
            "最后一段看着一样，可那时两条路早就分开了。",
          ],
        },
        hint: [
          "Imagine the letters written out. Where is the first difference?",
          "想象把字母全写出来，第一个不同的字母在哪里？",
        ],
        then: [
          "The first runs match. Of the second runs, take the shorter: `3 + 400 = 403`.",
          "第一段整段相同，第二段取较短的：`3 + 400 = 403`。",
        ],
      },
    ],
    idea: [
      [
        "**Compare the roots first.** If they differ, the answer is NO, whatever the letters say.",
        "**先比较两个根。**根不同，不管字母如何，答案都是 NO。",
      ],
      [
        "Otherwise the paths match down to the meeting point. That part is their **longest common prefix**.",
        "根相同时，两条路从根到相遇点都一样。这一段就是它们的**最长公共前缀**。",
      ],
      [
        "Compare the runs from the root down. If the letters differ, stop. If not, add the shorter length, and go on only if the lengths are equal.",
        "向上跳时把每段连跳记下来，再从根开始逐段比较：方向不同就停下；方向相同就加上较短的长度，长度也相同才继续比下一段。",
      ],
      [
        "For coordinates up to `V`, this takes `O(log V)` time. The binary search took `O(log² V)`.",
        "每个局面只做一遍辗转相除。设坐标最大为 `V`，复杂度从二分的 `O(log² V)` 降到 `O(log V)`。",
      ],
    ],
    ideaFigure: "commonPrefix",
  },
  {
    name: ["Traps", "易错点"],
    title: ["Before you submit", "提交之前"],
    puzzle: "1 2 3",
    tasks: [
      {
        figure: "formats",
        ask: [
          "The sample takes two jumps. What must a program print for it? ⏎ is a line break.",
          "样例最少要跳两步。程序应该输出什么？⏎ 表示换行。",
        ],
        choices: ["2", "YES 2", "Yes ⏎ 2", "YES ⏎ 2"],
        answer: "YES ⏎ 2",
        replies: {
          "YES 2": ["The number needs a line of its own.", "步数要单独占一行。"],
          "Yes ⏎ 2": ["All three letters must be capitals.", "三个字母都要大写。"],
        },
        hint: ["First say whether the goal can be reached.", "先要回答能不能到达。"],
        then: [
          "`YES` in capitals, and the number on a line of its own.",
          "`YES` 全部大写，步数单独占一行。",
        ],
      },
      {
        figure: "formats",
        ask: [
          "How many jumps is it from `3 1 2` to `2 3 1`?",
          "从 `3 1 2` 到 `2 3 1` 最少要几步？",
        ],
        answer: "0",
        hint: ["The pieces are alike. Sort both positions first.", "棋子没有区别，先排序再看。"],
        then: [
          "0: they are the same position. The input may be in any order, and the answer can be 0.",
          "0 步，它们是同一个局面。输入不保证有序，答案也可以是 0。",
        ],
      },
      {
        figure: "formats",
        ask: [
          "Coordinates lie within ±10⁹. About how large can the answer be?",
          "坐标的绝对值不超过 10⁹。猜猜看，答案最大能到多少？",
        ],
        choices: ["10⁹", "2 × 10⁹", "3 × 10⁹", "10¹⁸"],
        answer: "3 × 10⁹",
        replies: {
          "10¹⁸": [
            "Every outward jump widens the position, and it can be at most 2 × 10⁹ wide.",
            "每向外跳一步，局面至少变宽 1，而总宽度只有 2 × 10⁹。",
          ],
        },
        hint: [
          "One climb can take nearly 2 × 10⁹ jumps, and then the route comes down again.",
          "光是深度就能接近 2 × 10⁹，而路线上去之后还要下来。",
        ],
        then: [
          "It reaches 2999999996, too much for an `int`.",
          "最大是 2999999996，`int` 存不下。",
        ],
      },
    ],
    idea: [
      [
        "Write your program, and try it on these cases. Each catches a common mistake.",
        "现在动手写程序，再把这些数据逐组复制进去测一测。每组都能卡掉一种常见错误。",
      ],
      [
        "Use `long long` everywhere. A depth can be nearly 2 × 10⁹, so `1e9` and `0x3f3f3f3f` are too small for “infinity”.",
        "记得全程开 `long long`。深度最大接近 2 × 10⁹，找根时拿 `1e9` 或 `0x3f3f3f3f` 当无穷大都不够。",
      ],
      [
        "Luogu P1852 has one case. HDU 3830 has many: read to the end of the input.",
        "洛谷 P1852 只有一组数据；HDU 3830 有多组，要读到文件末尾，每组都重新初始化。",
      ],
      [
        "On both, remove `freopen` and debug output. Use `freopen` only if a contest names its files.",
        "提交前删掉 `freopen` 和调试输出。只有比赛指定了输入、输出文件，才用 `freopen`。",
      ],
    ],
    ideaFigure: "traps",
  },
  {
    name: ["Program", "程序"],
    title: ["The whole program", "写成完整的程序"],
    puzzle: "1 2 3",
    tasks: [
      {
        figure: "searchCode",
        ask: [
          "`start` and `goal` are now at the same depth. This code finds the fewest jumps that bring them together. What should `low` start at?",
          "`start` 和 `goal` 的深度已经对齐，这段代码二分出让它们重合的最少步数。`low` 的初值应该是几？",
        ],
        answer: "0",
        replies: {
          1: [
            "What if the goal is on the start's own way up to the root?",
            "如果目标正好在起点跳向根的路上呢？",
          ],
        },
        hint: ["Could they be together already?", "它们会不会已经重合了？"],
        then: [
          "0. If one was on the other's way up, they are together as soon as their depths are equal.",
          "是 0。如果一个是另一个的祖先，对齐深度之后就已经重合了。",
        ],
      },
    ],
    idea: [
      [
        "This program uses the binary search. It reads to the end of the input, so it suits both Luogu and HDU.",
        "这就是完整的程序，用的是二分。它一直读到文件末尾，所以洛谷和 HDU 都适用。",
      ],
      [
        "The tool **trihop** finds a small case that your own program gets wrong. Get it from whoever gave you this page. Save your program as `sol.cpp`, and run this in the same folder:",
        "生成本页的命令行工具 **trihop** 可以帮你对拍，出错就给出一组小数据。它需要另外下载，请向老师或分享本页的人索取。装好后，把程序存为 `sol.cpp`，在它所在的文件夹运行：",
      ],
      "`trihop test sol.cpp`",
      [
        "For HDU, add `--multi`. On Windows you can instead drag the file onto `test.bat`, which comes with trihop.",
        "要交 HDU，就加上 `--multi`。在 Windows 上，也可以把文件拖到 trihop 自带的 `test.bat` 上。",
      ],
    ],
    ideaFigure: "wholeProgram",
  },
];

/** @type {{name: Words, input: string}[]} */
export const TRAPS = [
  { name: ["Unsorted, and already there", "输入无序，起点即目标"], input: "3 1 2\n2 3 1" },
  { name: ["One gap divides the other", "间距恰好整除"], input: "0 5 20\n10 15 20" },
  { name: ["The same gaps, but another root", "间距相同，根却不同"], input: "1 2 3\n2 3 4" },
  { name: ["The goal is on the way to the root", "目标是起点的祖先"], input: "0 7 100\n35 42 100" },
  {
    name: ["The meeting point is inside a run", "相遇点在连跳中途"],
    input: "139 200 210\n0 13 162",
  },
  {
    name: ["Deeper than a small “infinity”", "深度超过你的“无穷大”"],
    input: "-1000000000 -999999999 1000000000\n999999998 999999999 1000000000",
  },
  {
    name: ["An answer too large for an int", "答案超出 int 范围"],
    input: "-1000000000 -999999999 999999999\n-999999999 -999999997 1000000000",
  },
];
