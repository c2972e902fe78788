#include <stdio.h>
#include <string.h>
struct entry { char name[40]; int ext; } e[50];
int n;
int main(void) {
    int c, i;
    char s[40];
    for (;;) {
        printf("1 add\n2 lookup\n3 change\n4 delete\n5 list\n6 quit\n> ");
        if (scanf("%d", &c) != 1 || c == 6) break;
        if (c < 1 || c > 6) { puts("bad choice"); continue; }
        if (c == 5) {
            for (i = 0; i < n; i++) printf("%s %d\n", e[i].name, e[i].ext);
            if (n) printf("%d entries\n", n); else puts("empty");
            continue;
        }
        printf("name: ");
        scanf("%39s", s);
        for (i = 0; i < n && strcmp(e[i].name, s); i++);
        if (c == 1) {
            if (i < n) { puts("already there"); continue; }
            strcpy(e[n].name, s);
            printf("ext: ");
            scanf("%d", &e[n++].ext);
            puts("added");
        } else if (i == n) puts("not found");
        else if (c == 2) printf("%d\n", e[i].ext);
        else if (c == 3) { printf("new ext: "); scanf("%d", &e[i].ext); puts("changed"); }
        else {
            for (; i < n - 1; i++) e[i] = e[i + 1];
            n--;
            puts("deleted");
        }
    }
    return 0;
}
