#include <stdio.h>
#include <string.h>

typedef struct { char name[40], dept[40]; int ext, gone; } Contact;
Contact all[1000];

int main(void) {
  int slots = 0, live = 0, opt = 0;
  char who[40];
  printf("Menu: 1 add, 2 remove, 3 find, 4 list, 5 quit\n");
  while (opt != 5) {
    int at = -1;
    printf("what next? ");
    scanf("%d", &opt);
    if (opt == 1 || opt == 2 || opt == 3) {
      printf("name? ");
      scanf("%39s", who);
      for (int i = 0; i < slots; i++)
        if (!all[i].gone && !strcmp(all[i].name, who)) at = i;
    }
    if (opt == 1) {
      strcpy(all[slots].name, who);
      printf("department? "); scanf("%39s", all[slots].dept);
      printf("extension? "); scanf("%d", &all[slots].ext);
      if (at < 0) { slots++; live++; printf("ok added %s\n", who); }
      else printf("we already have %s\n", who);
    } else if (opt == 2) {
      if (at < 0) printf("%s not found\n", who);
      else { all[at].gone = 1; live--; printf("ok removed %s\n", who); }
    } else if (opt == 3) {
      printf("searching...\n");
      if (at < 0) printf("%s not found\n", who);
      else printf("%s works in %s at extension %d\n", who, all[at].dept, all[at].ext);
    } else if (opt == 4) {
      for (int i = 0; i < slots; i++)
        if (!all[i].gone) printf("%s works in %s at extension %d\n", all[i].name, all[i].dept, all[i].ext);
      if (live) printf("thats %d in all\n", live);
      else printf("its empty\n");
    } else if (opt != 5) printf("%d is not a valid choice\n", opt);
  }
  return 0;
}
