#include <stdio.h>

int ask(void) {
    int v = 0;
    printf("Input an integer (0 = done) : ");
    scanf("%d", &v);
    return v;
}

int main() {
    int counts[2] = {0, 0};
    long total = 0;
    printf("Lab 4: Sentinel loops\n\n");
    for (int v = ask(); v != 0; v = ask()) {
        counts[v < 0]++;
        total += v;
    }
    int all = counts[0] + counts[1];
    if (!all) {
        printf("There was no input.\n");
        return 0;
    }
    printf("%d of them were positive\n%d of them were negative\n", counts[0], counts[1]);
    printf("Grand total : %ld\nAverage value : %f\n", total, (double)total / all);
    return 0;
}
