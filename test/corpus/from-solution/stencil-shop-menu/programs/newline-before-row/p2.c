#include <stdio.h>

int main(void) {
  int choice = 0;
  int x, y, row, col;

  while (choice != 4) {
    puts("Shape Drawer");
    puts("1: square");
    puts("2: hollow rectangle");
    puts("3: triangle");
    puts("4: quit");
    printf("Choose one: ");
    scanf("%d", &choice);

    if (choice == 1) {
      printf("size of square: ");
      scanf("%d", &x);
      for (row = 0; row < x; row++) {
        printf("\n");
        for (col = 0; col < x; col++) { printf("* "); }
      }
    }
    if (choice == 2) {
      printf("width of rectangle: ");
      scanf("%d", &x);
      printf("height of rectangle: ");
      scanf("%d", &y);
      for (row = 0; row < y; row++) {
        printf("\n");
        for (col = 0; col < x; col++) {
          if (row == 0) printf("* ");
          else if (row == y - 1) printf("* ");
          else if (col == 0) printf("* ");
          else if (col == x - 1) printf("* ");
          else printf("  ");
        }
      }
    }
    if (choice == 3) {
      printf("size of triangle: ");
      scanf("%d", &x);
      for (row = 0; row < x; row++) {
        printf("\n");
        for (col = 0; col <= row; col++) { printf("* "); }
      }
    }
    if (choice > 4 || choice < 1) printf("bad choice");
    printf("\n\n");
  }
  printf("bye\n");
  return 0;
}
