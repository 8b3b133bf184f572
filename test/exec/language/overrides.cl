// Designators that override earlier ones (C11 6.7.9), or that repeat over a range, as in clang.
#include "expect.h"

typedef struct { int x, y; } Point;
typedef struct { Point from, to; int marks[2]; char name[4]; } Line;
typedef struct { Line line; int last; } Holder;

constant Line unit = {{1, 2}, {3, 4}, {5, 6}, "abc"};
constant Holder changed = {unit, 7, .line.to.x = 8, .line.marks = {9}};

// Run: --kernel whole_records --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 18 0 0
TEST(whole_records) {
  Point p = {in[10], in[11]};
  Line line = {{in[1], 2}, {3, 4}, {5, 6}, "abc"};
  Holder kept = {.line = line, .line.from.x = 20};
  EXPECT(kept.line.from.x, 20);
  EXPECT(kept.line.from.y, 2);
  EXPECT(kept.line.marks[1], 6);
  Holder nested = {.line = line, .line.to = p, .line.to.y = 21};
  EXPECT(nested.line.from.x, 1);
  EXPECT(nested.line.to.x, 10);
  EXPECT(nested.line.to.y, 21);
  Holder braced = {.line = line, .line.to = {22}, .line.marks = {23}, .line.name = "z"};
  EXPECT(braced.line.from.y, 2);
  EXPECT(braced.line.to.y, 0);
  EXPECT(braced.line.marks[1], 0);
  EXPECT(braced.line.name[2], 0);
  Holder again = {.line = line, .line.to.x = 24, .line = {{25}}};
  EXPECT(again.line.from.y, 0);
  EXPECT(again.line.to.x, 0);
  Point points[] = {p, p, [1].x = 26};
  EXPECT(points[1].y, 11);
  EXPECT(changed.line.from.x, 1);
  EXPECT(changed.line.to.x, 8);
  EXPECT(changed.line.to.y, 4);
  EXPECT(changed.line.marks[1], 0);
  EXPECT(changed.last, 7);
}

// Run: --kernel ranges --global 1 report=zeros:3 in=iota:64 --print report
// Expect: 14 0 0
TEST(ranges) {
  Point members[3] = {[0].y = in[1], [1].y = 2, [0 ... 2].x = 7};
  EXPECT(members[0].x * 10 + members[0].y, 71);
  EXPECT(members[1].x * 10 + members[1].y, 72);
  EXPECT(members[2].x * 10 + members[2].y, 70);
  Point continued[3] = {[0 ... 1].x = 7, in[8], 9};
  EXPECT(continued[0].y, 0);
  EXPECT(continued[1].y, 8);
  EXPECT(continued[2].x, 9);
  Point braced[3] = {[1].y = 5, [0 ... 1] = {6}, {7, 8}};
  EXPECT(braced[1].x * 10 + braced[1].y, 60);
  EXPECT(braced[2].y, 8);
  int grid[3][4] = {[1][0] = 1, [0 ... 2][1 ... 2] = 2, 3};
  EXPECT(grid[0][0] + grid[2][0], 0);
  EXPECT(grid[1][0], 1);
  EXPECT(grid[0][1] + grid[1][2], 4);
  EXPECT(grid[0][3] * 10 + grid[2][3], 3);
  Line lines[2] = {[0 ... 1] = {.marks = {[0 ... 1] = 4}, "ab"}};
  EXPECT(lines[0].marks[0] + lines[1].marks[1], 8);
  EXPECT(lines[0].name[1], 'b');
}
