#include <stdio.h>
#include <string.h>

int main() {
    char line[64];
    int pile[10], used = 0, num;

    printf("Commands are push, pop, peek, size, show and quit\n");
    printf("? ");
    while (fgets(line, 64, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        if (strcmp(line, "quit") == 0) { printf("bye\n"); return 0; }

        if (sscanf(line, "push %d", &num) == 1) {
            if (used > 3) printf("no room, its full\n");
            else { pile[used] = num; used = used + 1; printf("ok, pushed %d\n", num); }
        } else if (strcmp(line, "pop") == 0 && used > 0) {
            used = used - 1;
            printf("took off %d\n", pile[used]);
        } else if (strcmp(line, "peek") == 0 && used > 0) {
            printf("top: %d\n", pile[used-1]);
        } else if (strcmp(line, "show") == 0 && used > 0) {
            printf("%d  <-- top\n", pile[used-1]);
            for (int k = used-2; k >= 0; k--) printf("%d\n", pile[k]);
        } else if (strcmp(line, "size") == 0) {
            printf("%d in the pile\n", used);
        } else if (strcmp(line, "pop") == 0 || strcmp(line, "peek") == 0 || strcmp(line, "show") == 0) {
            printf("its empty\n");
        } else printf("i dont know \"%s\"\n", line);
        printf("? ");
    }
}
