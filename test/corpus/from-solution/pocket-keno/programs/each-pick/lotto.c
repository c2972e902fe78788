#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int cmp(const void *a, const void *b) { return *(int *)a - *(int *)b; }
int find(int a[], int n, int v) {
    for (int i = 0; i < n; i++) if (a[i] == v) return 1;
    return 0;
}
int main(void) {
    int all[20], user[3], money, same = 0, i;
    srand(time(NULL));
    printf("Welcome to Keno\nEnter bet in dollars: ");
    scanf("%d", &money);
    for (i = 0; i < 3; i++) {
        printf("Enter number %d of 3: ", i + 1);
        scanf("%d", &user[i]);
        if (find(user, i, user[i])) { printf("You entered that before.\n"); i--; }
    }
    for (i = 0; i < 20; i++) all[i] = i + 1;
    for (i = 19; i > 0; i--) { int j = rand() % (i + 1), t = all[i]; all[i] = all[j]; all[j] = t; }
    qsort(all, 8, sizeof(int), cmp);
    printf("The house drew ");
    for (i = 0; i < 8; i++) printf("%d%s", all[i], i < 7 ? ", " : "\n");
    for (i = 0; i < 3; i++) {
        if (find(all, 8, user[i])) { same++; printf("%d was drawn\n", user[i]); }
        else printf("%d was not drawn\n", user[i]);
    }
    printf("You earn $%d for %d matches. Come again!\n", money * (same == 3 ? 10 : same), same);
    return 0;
}
