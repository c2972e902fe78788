#include <stdio.h>
// 1 wall 0 path 2 exit
int maze[5][7] = {
 {1,1,1,1,1,1,1},
 {1,0,0,0,1,0,1},
 {1,0,1,0,0,0,1},
 {1,0,0,2,1,0,1},
 {1,1,1,1,1,1,1}};

void show(int r, int c) {
  for (int i = 0; i < 5; i++) {
    for (int j = 0; j < 7; j++) {
      if (i == r && j == c) putchar('P');
      else if (maze[i][j] == 1) putchar('#');
      else if (maze[i][j] == 2) putchar('E');
      else putchar('.');
    }
    putchar('\n');
  }
}
int main() {
  int r = 1, c = 1, total = 0;
  char buf[20];
  while (1) {
    show(r, c);
    printf("Direction: ");
    if (fgets(buf, 20, stdin) == NULL) break;
    int nr = r + (buf[0] == 's') - (buf[0] == 'w');
    int nc = c + (buf[0] == 'd') - (buf[0] == 'a');
    if (buf[0] == 'q') { printf("Gave up with %d steps\n", total); break; }
    else if (nr == r && nc == c) printf("Thats not a valid direction\n");
    else if (maze[nr][nc] == 1) printf("Cant walk through walls\n");
    else {
      r = nr; c = nc; total++;
      printf("(now at %d,%d)\n", r, c);
      if (maze[r][c] == 2) { printf("Escaped with %d steps\n", total); break; }
    }
  }
  return 0;
}
